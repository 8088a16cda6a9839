//! The lesser and greater of two floats, for inner loops. In WebAssembly `min` and `max` are library
//! calls. These give the first if either is NaN.

#[inline(always)]
pub fn lesser<T: PartialOrd>(a: T, b: T) -> T {
    if b < a { b } else { a }
}

#[inline(always)]
pub fn greater<T: PartialOrd>(a: T, b: T) -> T {
    if b > a { b } else { a }
}
