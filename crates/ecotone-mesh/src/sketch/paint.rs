//! Colours.

use ecotone_core::math;

/// sRGB, and how much it glows.
pub(crate) type Paint = [u8; 4];

pub(crate) const INK: Paint = hex(0x17151a);
pub(crate) const CREAM: Paint = hex(0xf7f2e6);

/// From `0xrrggbb`.
pub(crate) const fn hex(color: u32) -> Paint {
    (color << 8).to_be_bytes()
}

pub(crate) fn matt([red, green, blue]: [u8; 3]) -> Paint {
    [red, green, blue, 0]
}

pub(crate) fn glowing([red, green, blue]: [u8; 3]) -> Paint {
    [red, green, blue, 255]
}

/// A table's colour, or else the plan's own.
pub(crate) fn or(color: Option<[u8; 3]>, usual: Paint) -> Paint {
    color.map_or(usual, matt)
}

pub(crate) fn mix(a: Paint, b: Paint, share: f32) -> Paint {
    [0, 1, 2, 3].map(|i| (f32::from(a[i]) * (1.0 - share) + f32::from(b[i]) * share + 0.5) as u8)
}

/// Lighter above 1, and darker below.
pub(crate) fn shade([red, green, blue, glow]: Paint, factor: f32) -> Paint {
    let [red, green, blue] = [red, green, blue].map(|it| (f32::from(it) * factor) as u8);
    [red, green, blue, glow]
}

/// One that shows against it.
pub(crate) fn contrast(paint: Paint) -> Paint {
    let brightness = u32::from(paint[0]) + 2 * u32::from(paint[1]) + u32::from(paint[2]);
    if brightness > 560 { shade(paint, 0.35) } else { mix(paint, CREAM, 0.85) }
}

/// glTF's colours are linear, not sRGB.
pub(crate) fn linear(channel: u8) -> f32 {
    let share = f32::from(channel) / 255.0;
    if share <= 0.04045 {
        share / 12.92
    } else {
        math::exp(2.4 * math::ln((share + 0.055) / 1.055)).min(1.0)
    }
}

pub(crate) fn from_linear(share: f32) -> u8 {
    let curved = if share <= 0.003_130_8 {
        share * 12.92
    } else {
        1.055 * math::exp(math::ln(share) / 2.4) - 0.055
    };
    (curved * 255.0 + 0.5) as u8
}
