// Mandelbulber assembles its renderer at run time from the scene's settings. This is one such assembly:
// a hybrid of three fractals with most shading turned on.
#define OPENCL_KERNEL_CODE
#define FULL_ENGINE
#define ANALYTIC_DE
#define ANALYTIC_LOG_DE
#define IS_HYBRID
#define PERSP_THREE_POINT
#define SHADOWS
#define AUX_LIGHTS
#define AO_MODE_FAST
#define GLOW
#define BASIC_FOG
#define BOX_FOLDING
#define SPHERICAL_FOLDING
#define MONTE_CARLO
#define MONTE_CARLO_DOF
#define MONTE_CARLO_DOF_GLOBAL_ILLUMINATION
#define USE_REFLECTANCE
#define USE_REFRACTION
#define USE_PRIMITIVES
#define USE_PRIMITIVE_BOX
#define USE_PRIMITIVE_SPHERE
#define USE_PRIMITIVE_WATER
#define USE_FRACTAL_COLORING
#define USE_IRIDESCENCE
#define USE_SURFACE_GRADIENT
#define USE_SPECULAR_GRADIENT
#define USE_DIFFUSE_GRADIENT
#define REFLECTIONS_MAX 4
#define MAT_ARRAY_SIZE 2
#define FORMULA_ITER_0 MandelbulbIteration
#define FORMULA_ITER_1 MandelboxIteration
#define FORMULA_ITER_2 MengerSpongeIteration

// These files include nothing themselves, so their order matters.
#include "defines_cl.h"
#include "opencl_typedefs.h"
#include "opencl_algebra.h"
#include "common_params_cl.hpp"
#include "image_adjustments_cl.h"
#include "fractal_cl.h"
#include "fractparams_cl.hpp"
#include "fractal_sequence_cl.h"
#include "fractal_coloring_cl.hpp"
#include "texture_enums_cl.h"
#include "material_cl.h"
#include "object_type_cl.h"
#include "object_data_cl.h"
#include "primitives_cl.h"
#include "input_data_structures.h"
#include "render_data_cl.h"
#include "shader_input_data_cl.h"

#include "../formula/opencl/mandelbulb.cl"
#include "../formula/opencl/mandelbox.cl"
#include "../formula/opencl/menger_sponge.cl"

#include "engines/basic_foldings.cl"
#include "engines/orbit_trap_shape.cl"
#include "engines/fractal_coloring.cl"
#include "engines/compute_fractal.cl"
#include "engines/primitives.cl"
#include "engines/calculate_distance.cl"
#include "engines/normal_vector.cl"
#include "engines/projection_3d.cl"
#include "engines/shader_iter_opacity.cl"
#include "engines/shader_hsv2rgb.cl"
#include "engines/shader_background.cl"
#include "engines/shader_surface_color.cl"
#include "engines/shader_main_shading.cl"
#include "engines/shader_main_shadow.cl"
#include "engines/shader_specular_highlight.cl"
#include "engines/shader_specular_highlight_combined.cl"
#include "engines/shader_fast_ambient_occlusion.cl"
#include "engines/shader_ambient_occlusion.cl"
#include "engines/shader_aux_shadow.cl"
#include "engines/shader_light_shading.cl"
#include "engines/shader_aux_lights_shader.cl"
#include "engines/shader_fake_lights.cl"
#include "engines/shader_iridescence.cl"
#include "engines/shader_object.cl"
#include "engines/shader_volumetric.cl"
#include "engines/shader_global_illumination.cl"
#include "engines/ray_recursion.cl"
#include "engines/monte_carlo_dof.cl"
#include "engines/full_engine.cl"
