//! Writes GGUF version 3.

use super::tensor::Tensor;
use std::io::{self, Write};

const ALIGNMENT: usize = 32;
const TENSOR_F32: u32 = 0;
const TENSOR_Q8_0: u32 = 8;
const ARRAY: u32 = 9;

/// A type that metadata can have.
pub trait Field {
    const CODE: u32;
    fn encode(&self, bytes: &mut Vec<u8>);
}

macro_rules! number_fields {
    ($($number:ty = $code:literal),*) => {$(
        impl Field for $number {
            const CODE: u32 = $code;
            fn encode(&self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_le_bytes());
            }
        }
    )*};
}
number_fields!(u32 = 4, i32 = 5, f32 = 6, u64 = 10);

impl Field for bool {
    const CODE: u32 = 7;
    fn encode(&self, bytes: &mut Vec<u8>) {
        bytes.push(u8::from(*self));
    }
}

impl Field for &str {
    const CODE: u32 = 8;
    fn encode(&self, bytes: &mut Vec<u8>) {
        (self.len() as u64).encode(bytes);
        bytes.extend(self.as_bytes());
    }
}

impl<T: Field> Field for Vec<T> {
    const CODE: u32 = ARRAY;
    fn encode(&self, bytes: &mut Vec<u8>) {
        T::CODE.encode(bytes);
        (self.len() as u64).encode(bytes);
        self.iter().for_each(|item| item.encode(bytes));
    }
}

#[derive(Default)]
pub struct Gguf {
    field_count: u64,
    fields: Vec<u8>,
    tensor_count: u64,
    directory: Vec<u8>,
    data: Vec<u8>,
}

impl Gguf {
    pub fn set<T: Field>(&mut self, key: &str, value: T) {
        self.field_count += 1;
        key.encode(&mut self.fields);
        T::CODE.encode(&mut self.fields);
        value.encode(&mut self.fields);
    }

    /// Matrices are stored as Q8_0, and the rest as they are.
    pub fn add(&mut self, name: &str, tensor: &Tensor) {
        self.tensor_count += 1;
        name.encode(&mut self.directory);
        (tensor.shape.len() as u32).encode(&mut self.directory);
        tensor.shape.iter().rev().for_each(|size| (*size as u64).encode(&mut self.directory));
        let (code, bytes) = match tensor.can_quantize() {
            true => (TENSOR_Q8_0, tensor.to_q8_0()),
            false => (TENSOR_F32, tensor.values.iter().flat_map(|value| value.to_le_bytes()).collect()),
        };
        code.encode(&mut self.directory);
        (self.data.len() as u64).encode(&mut self.directory);
        self.data.extend(bytes);
        pad(&mut self.data);
    }

    pub fn write(&self, mut output: impl Write) -> io::Result<()> {
        let mut header = b"GGUF".to_vec();
        3_u32.encode(&mut header);
        self.tensor_count.encode(&mut header);
        self.field_count.encode(&mut header);
        header.extend(&self.fields);
        header.extend(&self.directory);
        pad(&mut header);
        output.write_all(&header)?;
        output.write_all(&self.data)
    }
}

fn pad(bytes: &mut Vec<u8>) {
    bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
}
