struct Guard { ~Guard(); };
struct Shape { virtual int area() const { return 0; } virtual ~Shape() {} };
struct Square : virtual Shape { int side = 2; int area() const override { return side * side; } };
void show(const Shape &);

int attempt() {
  try {
    Guard guard;
    show(Square());
  } catch (int code) {
    return code;
  }
  return 0;
}
