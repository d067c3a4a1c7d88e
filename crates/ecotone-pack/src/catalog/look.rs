//! How materials and skies are drawn. No world's state depends on it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Marching cubes, with shared vertices and smooth normals.
    #[default]
    Smooth,
    /// The same triangles, with a normal for each face.
    Flat,
    /// A block, a slope, an inner corner or an outer corner for each voxel.
    Shapes,
}

/// Files go by their [`AssetFile::name`](crate::AssetFile::name).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// `None` is the zone's.
    pub style: Option<Style>,
    pub blocky: bool,
    /// For the block, the slope, the inner corner and the outer corner.
    pub models: [Option<String>; 4],
    pub texture: Option<String>,
}

/// A zone's sky and clouds. Colours are sRGB.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sky {
    pub color: [u8; 3],
    pub sun: [u8; 3],
    pub cloud_color: [u8; 3],
    pub cloud_density: f32,
    /// Metres.
    pub cloud_size: f32,
    /// Metres a second, along x and z.
    pub wind: [f32; 2],
}
