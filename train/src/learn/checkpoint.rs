//! A training run between two epochs, as a file. `docs/gpu.md` gives the layout.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use arsis_core::model::WIDTH;
use arsis_corpus::{Error, Result};
use arsis_gradient::{Dense, NarrowRow, WEIGHTS};
use bytemuck::{Pod, Zeroable, bytes_of, cast_slice, pod_collect_to_vec, pod_read_unaligned};
use xxhash_rust::xxh3::xxh3_64;

use super::Network;

const MAGIC: [u8; 8] = *b"ARSISCKP";
const VERSION: u32 = 1;
/// The checksum covers everything after itself.
const CHECKED_FROM: usize = 16;
const _: () = assert!(cfg!(target_endian = "little"), "checkpoints are copied from memory");

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 8],
    checksum: u64,
    version: u32,
    epochs: u32,
    fingerprint: u64,
    networks: u32,
    width: u16,
    weights: u16,
}

/// All that a run has learned. Any [`Trainer`](super::Trainer) can go on from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    /// A hash of the settings and the data, so that no other run takes it up.
    pub(super) fingerprint: u64,
    /// How many epochs are done.
    pub(super) epochs: usize,
    pub(super) networks: Vec<Network>,
}

impl Checkpoint {
    /// Reads the file at `path`, if there is one.
    ///
    /// # Errors
    /// If it cannot be read, or is not a whole checkpoint of this format version.
    pub fn open(path: &Path) -> Result<Option<Self>> {
        let bytes = match read_if_checkpoint(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes.map_err(Error::io(path.display()))?,
        };
        Self::from_bytes(&bytes)
            .map(Some)
            .map_err(|problem| Error::in_file(path.display(), problem))
    }

    fn from_bytes(file: &[u8]) -> std::result::Result<Self, String> {
        const DAMAGED: &str = "the checkpoint is damaged: its length or checksum does not match";
        if !file.starts_with(&MAGIC) {
            return Err("not an Arsis checkpoint".into());
        }
        let mut rest = file;
        let header: Header = take(&mut rest).ok_or(DAMAGED)?;
        if header.version != VERSION {
            return Err(format!(
                "the checkpoint is in format version {}, and this Arsis reads version {VERSION}",
                header.version
            ));
        }
        if header.checksum != xxh3_64(&file[CHECKED_FROM..]) {
            return Err(DAMAGED.into());
        }
        if (header.width.into(), header.weights.into()) != (WIDTH, WEIGHTS) {
            return Err("the checkpoint is of a network with another shape".into());
        }
        let networks: Option<_> = (0..header.networks).map(|_| take_network(&mut rest)).collect();
        let networks = networks.filter(|_| rest.is_empty()).ok_or(DAMAGED)?;
        Ok(Self { fingerprint: header.fingerprint, epochs: header.epochs as usize, networks })
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Header {
            magic: MAGIC,
            checksum: 0,
            version: VERSION,
            epochs: self.epochs as u32,
            fingerprint: self.fingerprint,
            networks: self.networks.len() as u32,
            width: WIDTH as u16,
            weights: WEIGHTS as u16,
        };
        let mut file = bytes_of(&header).to_vec();
        for Network { rows, history, dense, mean, variance } in &self.networks {
            file.extend((rows.len() as u32).to_le_bytes());
            file.extend_from_slice(cast_slice(rows));
            file.extend_from_slice(cast_slice(history));
            file.extend_from_slice(bytes_of(&[*dense, *mean, *variance]));
        }
        let checksum = xxh3_64(&file[CHECKED_FROM..]);
        file[MAGIC.len()..CHECKED_FROM].copy_from_slice(&checksum.to_le_bytes());
        file
    }
}

/// The bytes of a file. Of one that is no checkpoint, and may have any size, only the first.
fn read_if_checkpoint(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.by_ref().take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
    if bytes == MAGIC {
        file.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

fn take<T: Pod>(bytes: &mut &[u8]) -> Option<T> {
    bytes.split_off(..size_of::<T>()).map(pod_read_unaligned)
}

fn take_many<T: Pod>(bytes: &mut &[u8], count: usize) -> Option<Vec<T>> {
    bytes.split_off(..count.checked_mul(size_of::<T>())?).map(pod_collect_to_vec)
}

fn take_network(bytes: &mut &[u8]) -> Option<Network> {
    let count = take::<u32>(bytes)? as usize;
    let (rows, history) = (take_many::<NarrowRow>(bytes, count)?, take_many(bytes, count)?);
    let [dense, mean, variance]: [Dense; 3] = take(bytes)?;
    Some(Network { rows, history, dense, mean, variance })
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    fn checkpoint() -> Checkpoint {
        let mut rng = Rng::with_seed(3);
        let networks = [5, 2].map(|rows| {
            let mut network = Network::new(rows, 0.5, &mut rng);
            network.rows[1] = arsis_gradient::Row([rng.f32(); WIDTH]).narrow();
            network.mean.values_mut()[7] = rng.f32();
            network
        });
        Checkpoint { fingerprint: 77, epochs: 3, networks: networks.into() }
    }

    #[test]
    fn a_checkpoint_reads_back() {
        assert_eq!(Checkpoint::from_bytes(&checkpoint().to_bytes()), Ok(checkpoint()));
    }

    #[test]
    fn any_damage_is_noticed() {
        let file = checkpoint().to_bytes();
        for place in (0..64).chain((64..file.len()).step_by(97)) {
            let mut changed = file.clone();
            changed[place] ^= 1;
            assert!(Checkpoint::from_bytes(&changed).is_err(), "byte {place} changed");
            assert!(Checkpoint::from_bytes(&file[..place]).is_err(), "cut at {place}");
        }
    }

    #[test]
    fn another_version_is_named() {
        let mut file = checkpoint().to_bytes();
        file[CHECKED_FROM] = 9;
        assert!(Checkpoint::from_bytes(&file).unwrap_err().contains("format version 9"));
    }
}
