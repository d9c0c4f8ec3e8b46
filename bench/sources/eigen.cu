// What robotics and graphics codes ask of Eigen on a GPU: one small problem for each thread.
#include <Eigen/Dense>

using Matrix6d = Eigen::Matrix<double, 6, 6>;

static __device__ unsigned thread() { return blockIdx.x * blockDim.x + threadIdx.x; }

extern "C" __global__ void eig3(const Eigen::Matrix3f *matrices, Eigen::Matrix3f *vectors, Eigen::Vector3f *values) {
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix3f> solver;
  solver.computeDirect(matrices[thread()]);
  vectors[thread()] = solver.eigenvectors();
  values[thread()] = solver.eigenvalues();
}

extern "C" __global__ void inverse4(Eigen::Matrix4d *matrices) {
  matrices[thread()] = matrices[thread()].inverse().eval();
}

extern "C" __global__ void quat(const Eigen::Matrix3f *rotations, Eigen::Quaternionf *targets, float share) {
  targets[thread()] = Eigen::Quaternionf(rotations[thread()]).slerp(share, targets[thread()]);
}

// The prediction step of a Kalman filter.
extern "C" __global__ void cov6(const Matrix6d *transitions, Matrix6d *covariances) {
  Matrix6d transition = transitions[thread()];
  Matrix6d half = transition.lazyProduct(covariances[thread()]);
  covariances[thread()] = half.lazyProduct(transition.transpose());
}
