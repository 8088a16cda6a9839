/// An 8-bit colour, not premultiplied. Its bytes are R, G, B, A, as in PNG and a canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Rgba(pub u32);

impl Rgba {
    /// Transparent black.
    pub const TRANSPARENT: Self = Self(0);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The colour with these channels.
    pub const fn new(red: u8, green: u8, blue: u8, alpha: u8) -> Self {
        Self(u32::from_ne_bytes([red, green, blue, alpha]))
    }

    /// The opaque colour written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::new(red, green, blue, 255)
    }

    /// Red, green, blue and alpha.
    pub const fn channels(self) -> [u8; 4] {
        self.0.to_ne_bytes()
    }

    /// The colour a fraction `t` (0 to 1) of the way from this one to `other`, rounded to nearest.
    #[inline]
    pub fn blend(self, other: Self, t: f32) -> Self {
        // Two channels at a time, each in its own half of a `u64`.
        let spread = |color: u32| u64::from(color & 0xff) | u64::from(color & 0xff_0000) << 16;
        // Adding 2²³ rounds, and leaves the integer in the low bits.
        let weight = u64::from((t * 65536.0 + 8_388_608.0).to_bits() & 0x7f_ffff).min(1 << 16);
        let mix = |from: u32, to: u32| {
            let sum = spread(from) * ((1 << 16) - weight) + spread(to) * weight + 0x8000_0000_8000;
            (sum >> 16) as u32 & 0xff | (sum >> 32) as u32 & 0xff_0000
        };
        Self(mix(self.0, other.0) | mix(self.0 >> 8, other.0 >> 8) << 8)
    }
}
