// Encodes an image in four formats, decodes and shrinks each, and prints a checksum.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STBI_NO_THREAD_LOCALS
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <stb/stb_image_resize.h>

enum { WIDTH = 64, HEIGHT = 48, SMALL_WIDTH = 20, SMALL_HEIGHT = 15, CHANNELS = 3 };
enum { PNG, JPEG, BMP, TGA, FORMATS };

static unsigned char image[WIDTH * HEIGHT * CHANNELS];
static unsigned char file[1 << 16];
static unsigned char small[SMALL_WIDTH * SMALL_HEIGHT * CHANNELS];
static int file_size;

static void append(void *context, void *bytes, int count) {
  memcpy(file + file_size, bytes, count);
  file_size += count;
}

int main(void) {
  unsigned checksum = 0;
  for (int i = 0; i < sizeof image; i++)
    image[i] = i * i / 97;

  for (int format = PNG; format < FORMATS; format++) {
    int width, height, channels;
    file_size = 0;
    if (format == PNG)
      stbi_write_png_to_func(append, NULL, WIDTH, HEIGHT, CHANNELS, image, 0);
    else if (format == JPEG)
      stbi_write_jpg_to_func(append, NULL, WIDTH, HEIGHT, CHANNELS, image, 80);
    else if (format == BMP)
      stbi_write_bmp_to_func(append, NULL, WIDTH, HEIGHT, CHANNELS, image);
    else
      stbi_write_tga_to_func(append, NULL, WIDTH, HEIGHT, CHANNELS, image);

    unsigned char *decoded = stbi_load_from_memory(file, file_size, &width, &height, &channels, CHANNELS);
    stbir_resize_uint8(decoded, width, height, 0, small, SMALL_WIDTH, SMALL_HEIGHT, 0, CHANNELS);
    for (int i = 0; i < width * height * CHANNELS; i++)
      checksum = checksum * 31 + decoded[i] + small[i % sizeof small];
    free(decoded);
  }
  printf("%08x\n", checksum);
}
