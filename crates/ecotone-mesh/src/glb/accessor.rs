//! Reads a GLB's arrays of numbers.
//!
//! The `gltf` crate's own validation and readers panic on some damaged files, so each index and
//! length is checked here.

use gltf::json::accessor::{ComponentType, GenericComponentType};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Accessor, Index, Root};

/// An item of one of the file's lists.
pub(super) fn item<'a, T>(list: &'a [T], index: Index<T>, what: &str) -> Result<&'a T, String> {
    list.get(index.value()).ok_or_else(|| format!("it refers to {what} {index}, which is missing"))
}

/// An array of items that are `N` numbers each, all of which lie inside the file.
pub(super) struct Array<'a, const N: usize> {
    bytes: &'a [u8],
    stride: usize,
    component: ComponentType,
    pub count: usize,
}

impl<'a, const N: usize> Array<'a, N> {
    pub fn new(root: &Root, binary: &'a [u8], index: Index<Accessor>) -> Result<Self, String> {
        let accessor = item(&root.accessors, index, "accessor")?;
        let fault = |fault: &str| format!("accessor {index} {fault}");
        let (Some(view), None) = (accessor.buffer_view, &accessor.sparse) else {
            return Err(fault("is sparse or compressed; export the model with plain data"));
        };
        let view = item(&root.buffer_views, view, "buffer view")?;
        if view.buffer.value() != 0 || item(&root.buffers, view.buffer, "buffer")?.uri.is_some() {
            return Err(fault("has its data outside the file; export the model as one .glb"));
        }
        let component = match (accessor.component_type, accessor.type_) {
            (Valid(GenericComponentType(component)), Valid(kind)) if kind.multiplicity() == N => {
                component
            }
            _ => return Err(fault("is of the wrong type")),
        };
        let size = component.size() * N;
        let stride = view.byte_stride.map_or(size, |stride| stride.0).max(size);
        let inside = || {
            let number = |number: u64| usize::try_from(number).ok();
            let in_view = binary.get(number(view.byte_offset.unwrap_or_default().0)?..)?;
            let in_view = in_view.get(..number(view.byte_length.0)?)?;
            let bytes = in_view.get(number(accessor.byte_offset.unwrap_or_default().0)?..)?;
            let count = number(accessor.count.0)?;
            let length = count.checked_sub(1)?.checked_mul(stride)?.checked_add(size)?;
            Some(Self { bytes: bytes.get(..length)?, stride, component, count })
        };
        inside().ok_or_else(|| fault("is empty or runs past the end of its data"))
    }

    pub fn optional(
        root: &Root,
        binary: &'a [u8],
        index: Option<Index<Accessor>>,
    ) -> Result<Option<Self>, String> {
        index.map(|index| Self::new(root, binary, index)).transpose()
    }

    /// Whole numbers are read as shares of their range.
    pub fn floats(&self, place: usize) -> Result<[f32; N], String> {
        let mut floats = [0.0; N];
        for (float, bytes) in floats.iter_mut().zip(self.numbers(place)?) {
            *float = match (self.component, bytes) {
                (ComponentType::F32, &[a, b, c, d]) => f32::from_le_bytes([a, b, c, d]),
                (ComponentType::U16, &[a, b]) => f32::from(u16::from_le_bytes([a, b])) / 65535.0,
                (ComponentType::U8, &[a]) => f32::from(a) / 255.0,
                (ComponentType::I16, &[a, b]) => f32::from(i16::from_le_bytes([a, b])) / 32767.0,
                (ComponentType::I8, &[a]) => f32::from(a.cast_signed()) / 127.0,
                _ => return Err("a vertex has numbers of the wrong type".into()),
            };
        }
        finite(floats)
    }

    pub fn index(&self, place: usize) -> Result<usize, String> {
        match (self.component, self.numbers(place)?.next()) {
            (ComponentType::U32, Some(&[a, b, c, d])) => Ok(u32::from_le_bytes([a, b, c, d]) as _),
            (ComponentType::U16, Some(&[a, b])) => Ok(u16::from_le_bytes([a, b]).into()),
            (ComponentType::U8, Some(&[a])) => Ok(a.into()),
            _ => Err("a triangle has indices of the wrong type".into()),
        }
    }

    pub fn joints(&self, place: usize) -> Result<[u16; N], String> {
        let mut joints = [0; N];
        for (joint, bytes) in joints.iter_mut().zip(self.numbers(place)?) {
            *joint = match (self.component, bytes) {
                (ComponentType::U16, &[a, b]) => u16::from_le_bytes([a, b]),
                (ComponentType::U8, &[a]) => a.into(),
                _ => return Err("a vertex has joints of the wrong type".into()),
            };
        }
        Ok(joints)
    }

    fn numbers(&self, place: usize) -> Result<impl Iterator<Item = &'a [u8]>, String> {
        if place >= self.count {
            return Err(format!("a triangle uses vertex {place}, but there are {}", self.count));
        }
        Ok(self.bytes[place * self.stride..].chunks(self.component.size()))
    }
}

pub(super) fn finite<const N: usize>(floats: [f32; N]) -> Result<[f32; N], String> {
    let all = floats.iter().all(|float| float.is_finite());
    all.then_some(floats).ok_or_else(|| "a vertex is infinite or not a number".into())
}
