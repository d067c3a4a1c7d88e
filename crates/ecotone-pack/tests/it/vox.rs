//! Writes small MagicaVoxel files.

#[derive(Clone, Default)]
pub struct Vox(Vec<u8>);

fn numbers(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn dictionary(entries: &[(&str, &str)]) -> Vec<u8> {
    let text = |text: &str| [&numbers(&[text.len() as u32]), text.as_bytes()].concat();
    let texts = entries.iter().flat_map(|(key, value)| [text(key), text(value)].concat());
    numbers(&[entries.len() as u32]).into_iter().chain(texts).collect()
}

impl Vox {
    pub fn chunk(mut self, tag: &str, content: &[u8]) -> Self {
        self.0.extend([tag.as_bytes(), &numbers(&[content.len() as u32, 0]), content].concat());
        self
    }

    /// Each voxel is x, y, z and a palette index.
    pub fn model(self, size: [u32; 3], voxels: &[[u8; 4]]) -> Self {
        let content = [&numbers(&[voxels.len() as u32]), voxels.as_flattened()].concat();
        self.chunk("SIZE", &numbers(&size)).chunk("XYZI", &content)
    }

    /// The node is hidden if `frame` says so.
    pub fn transform(self, [id, child, layer]: [u32; 3], frame: &[(&str, &str)]) -> Self {
        let links = numbers(&[child, u32::MAX, layer, 1]);
        self.chunk("nTRN", &[numbers(&[id]), dictionary(frame), links, dictionary(frame)].concat())
    }

    pub fn group(self, id: u32, children: &[u32]) -> Self {
        self.chunk("nGRP", &[numbers(&[id, 0, children.len() as u32]), numbers(children)].concat())
    }

    pub fn shape(self, id: u32, model: u32) -> Self {
        self.chunk("nSHP", &numbers(&[id, 0, 1, model, 0]))
    }

    pub fn hidden_layer(self, id: u32) -> Self {
        let attributes = dictionary(&[("_hidden", "1")]);
        self.chunk("LAYR", &[numbers(&[id]), attributes, numbers(&[u32::MAX])].concat())
    }

    /// The colours of the indexes from 1 up.
    pub fn palette(self, colors: &[[u8; 3]]) -> Self {
        let mut content: Vec<_> = colors.iter().flat_map(|&[r, g, b]| [r, g, b, 255]).collect();
        content.resize(1024, 0);
        self.chunk("RGBA", &content)
    }

    pub fn bytes(&self, version: u32) -> Vec<u8> {
        let main = numbers(&[0, self.0.len() as u32]);
        [b"VOX ", &numbers(&[version])[..], b"MAIN", &main, &self.0].concat()
    }
}
