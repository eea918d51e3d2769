//! A file or standard input as UTF-8, with progress on a terminal.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::failure::Failure;

pub const STANDARD: &str = "-";
const LARGEST_WHOLE: usize = 100 << 20;
const BUFFER: usize = 64 * 1024;
/// Work that is done sooner needs no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);

pub struct Input {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    progress: ProgressBar,
    /// Whether a person is typing it.
    pub is_typed: bool,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == STANDARD {
            return Ok(Self::new("standard input".into(), io::stdin(), None, io::stdin().is_terminal()));
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Failure::Read { name: name.clone(), error })?;
        let length = file.metadata().ok().map(|metadata| metadata.len()).filter(|&length| length > 0);
        Ok(Self::new(name, file, length, false))
    }

    fn new(name: String, source: impl Read + 'static, length: Option<u64>, is_typed: bool) -> Self {
        let template = if length.is_some() { "{wide_bar} {percent}% of {total_bytes}" } else { "{bytes} read" };
        let progress = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("both templates are valid"))
            .with_finish(ProgressFinish::AndClear);
        // Looking for a byte-order mark waits for three bytes, which a typed "0" does not have.
        let decoded: Box<dyn Read> = if is_typed {
            Box::new(source)
        } else {
            let mut decoder = DecodeReaderBytesBuilder::new();
            Box::new(decoder.utf8_passthru(true).strip_bom(true).build(progress.wrap_read(source)))
        };
        Self { name, reader: BufReader::with_capacity(BUFFER, decoded), progress, is_typed }
    }

    /// As many bytes as are ready, or `None` at the end.
    pub fn next_chunk(&mut self) -> Result<Option<&[u8]>, Failure> {
        self.reader.consume(self.reader.buffer().len());
        let chunk = self.reader.fill_buf().map_err(|error| Failure::Read { name: self.name.clone(), error })?;
        Ok(Some(chunk).filter(|chunk| !chunk.is_empty()))
    }

    /// The next line with its line end, cut after `most` bytes, or `None` at the end.
    pub fn next_line(&mut self, most: usize) -> Result<Option<String>, Failure> {
        let mut line = Vec::new();
        let read = self.reader.by_ref().take(most as u64).read_until(b'\n', &mut line);
        let length = read.map_err(|error| Failure::Read { name: self.name.clone(), error })?;
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
    }

    /// All of it.
    pub fn whole(self) -> Result<String, Failure> {
        let Self { name, reader, .. } = self;
        let mut bytes = Vec::new();
        match reader.take(LARGEST_WHOLE as u64 + 1).read_to_end(&mut bytes) {
            Ok(..=LARGEST_WHOLE) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
            Ok(_) => Err(Failure::TooLarge { name }),
            Err(error) => Err(Failure::Read { name, error }),
        }
    }

    /// Writes to standard output at once, clear of the progress bar.
    pub fn answer(&self, text: &str) -> io::Result<()> {
        if !self.is_typed && self.progress.is_hidden() && self.progress.elapsed() > PATIENCE {
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        let write = || io::Write::write_all(&mut io::stdout(), text.as_bytes());
        if io::stdout().is_terminal() { self.progress.suspend(write) } else { write() }
    }
}
