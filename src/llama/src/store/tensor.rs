//! The arithmetic of conversion: decode, merge, reorder, quantize.

use half::{bf16, f16};
use safetensors::{Dtype, SafeTensors};

/// Q8_0 stores each run of this many weights as one scale and signed bytes.
const BLOCK: usize = 32;

pub struct Tensor {
    /// Outermost first, as in PyTorch.
    pub shape: Vec<usize>,
    pub values: Vec<f32>,
}

impl Tensor {
    pub fn read(file: &SafeTensors<'_>, name: &str) -> Result<Self, String> {
        let view = file.tensor(name).map_err(|error| error.to_string())?;
        let pairs = view.data().as_chunks().0.iter().copied();
        let values: Vec<f32> = match view.dtype() {
            Dtype::BF16 => pairs.map(|bytes| bf16::from_le_bytes(bytes).to_f32()).collect(),
            Dtype::F16 => pairs.map(|bytes| f16::from_le_bytes(bytes).to_f32()).collect(),
            Dtype::F32 => view.data().as_chunks().0.iter().copied().map(f32::from_le_bytes).collect(),
            other => return Err(format!("{name} has the unsupported type {other:?}")),
        };
        if values.is_empty() || !values.iter().all(|value| value.is_finite()) {
            return Err(format!("{name} is empty or holds values that are not finite"));
        }
        Ok(Self { shape: view.shape().to_vec(), values })
    }

    /// Adds the product `b × a`.
    pub fn add_product(&mut self, b: &Tensor, a: &Tensor) -> Result<(), String> {
        let (rank, columns) = match (&b.shape[..], &a.shape[..]) {
            (&[rows, rank], &[inner, columns]) if rank == inner && self.shape == [rows, columns] => {
                (rank, columns)
            }
            _ => return Err(format!("{:?} × {:?} does not make {:?}", b.shape, a.shape, self.shape)),
        };
        for (row, factors) in self.values.chunks_mut(columns).zip(b.values.chunks(rank)) {
            for (factor, a_row) in factors.iter().zip(a.values.chunks(columns)) {
                row.iter_mut().zip(a_row).for_each(|(value, a)| *value += factor * a);
            }
        }
        Ok(())
    }

    /// Rotary embeddings pair row i of a head with row i + half in transformers, and neighbours in llama.cpp.
    pub fn interleave_heads(&mut self, heads: usize) {
        let columns = self.values.len() / self.shape[0];
        let interleaved = self.values.chunks(self.values.len() / heads).flat_map(|head| {
            let (first, second) = head.split_at(head.len() / 2);
            first.chunks(columns).zip(second.chunks(columns)).flat_map(|(a, b)| a.iter().chain(b))
        });
        self.values = interleaved.copied().collect();
    }

    pub fn can_quantize(&self) -> bool {
        matches!(self.shape[..], [_, columns] if columns % BLOCK == 0)
    }

    pub fn to_q8_0(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.values.len() / BLOCK * (BLOCK + 2));
        for block in self.values.chunks(BLOCK) {
            let scale = block.iter().fold(0.0_f32, |largest, value| largest.max(value.abs())) / 127.0;
            let inverse = if scale == 0.0 { 0.0 } else { 1.0 / scale };
            bytes.extend(f16::from_f32(scale).to_le_bytes());
            bytes.extend(block.iter().map(|value| ((value * inverse).round() as i8).cast_unsigned()));
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tensor(shape: [usize; 2], values: &[f32]) -> Tensor {
        Tensor { shape: shape.into(), values: values.into() }
    }

    #[test]
    fn merges_a_low_rank_product_of_the_right_shape_only() {
        let mut weight = tensor([2, 3], &[1.0; 6]);
        let (b, a) =
            (tensor([2, 2], &[1.0, 2.0, 0.0, -1.0]), tensor([2, 3], &[1.0, 2.0, 3.0, 0.0, 1.0, 0.0]));
        weight.add_product(&b, &a).unwrap();
        assert_eq!(weight.values, [2.0, 5.0, 4.0, 1.0, 0.0, 1.0]);
        assert!(weight.add_product(&a, &b).is_err());
    }

    #[test]
    fn interleaves_the_halves_of_each_head() {
        let mut weight = tensor([8, 1], &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
        weight.interleave_heads(2);
        assert_eq!(weight.values, [0.0, 2.0, 1.0, 3.0, 4.0, 6.0, 5.0, 7.0]);
    }

    #[test]
    fn quantizes_to_within_half_a_step() {
        let values: Vec<f32> = (0..32).map(|index| (index as f32).sin() * 3.0).collect();
        let bytes = tensor([1, 32], &values).to_q8_0();
        let scale = f16::from_le_bytes([bytes[0], bytes[1]]).to_f32();
        assert_eq!(bytes.len(), 34);
        for (value, byte) in values.iter().zip(&bytes[2..]) {
            assert!((value - f32::from(byte.cast_signed()) * scale).abs() < 0.57 * 3.0 / 127.0);
        }
    }
}
