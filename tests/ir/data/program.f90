subroutine report(values, total)
  real, intent(in) :: values(:)
  complex, intent(out) :: total
  total = cmplx(sum(values), maxval(values))
  print *, 'total', total
end subroutine
