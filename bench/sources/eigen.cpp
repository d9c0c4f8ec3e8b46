// Runs six decompositions on a dynamic and a fixed-size matrix, and prints the sum of the results.
#include <Eigen/Dense>
#include <cstdio>

template <class Matrix> double run(int size) {
  Matrix general(size, size);
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      general(row, column) = (row * 7 + column * column * 3) % 11 + 9 * (row == column);
  Matrix symmetric = general * general.transpose();

  return general.inverse().sum() +
         general.colPivHouseholderQr().solve(symmetric).sum() +
         symmetric.ldlt().solve(general).sum() +
         general.jacobiSvd().singularValues().sum() +
         Eigen::SelfAdjointEigenSolver<Matrix>(symmetric).eigenvalues().sum() +
         Eigen::EigenSolver<Matrix>(general).eigenvalues().real().sum();
}

int main() { std::printf("%.12g\n", run<Eigen::MatrixXd>(12) + run<Eigen::Matrix3f>(3)); }
