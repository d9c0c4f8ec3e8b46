! The counter is passed by reference, and the IR does not say that `report` only reads it. See progress.dl.py.
! Build: flang-22 --target=x86_64-linux-gnu -O2 -S -emit-llvm progress.f90 -o progress.ll

subroutine halve(n, values)
  implicit none
  interface
    subroutine report(step)
      integer, intent(in) :: step
    end subroutine
  end interface
  integer, intent(in) :: n
  real, intent(inout) :: values(n)
  integer :: i

  do i = 1, n
    call report(i)
    values(i) = values(i) / 2
  end do
end subroutine
