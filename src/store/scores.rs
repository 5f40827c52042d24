//! The score file: a line of JSON each time a game is finished or put down.
//! The last line with a game's id is the one that counts.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::Store;
use super::summary::Summary;
use crate::files::{
    FileLock, create_private_folder, is_missing, open_plain, open_plain_with, private_file,
};

const FORMAT: &str = "blockgames scores";
const VERSION: u64 = 1;
const LONGEST_LINE: u64 = 4096;
const LARGEST_FILE: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
struct FirstLine {
    format: String,
    version: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Health {
    Sound,
    Missing,
    Damaged,
    Newer,
}

impl Store {
    pub(super) fn add_score(&self, summary: &Summary) -> io::Result<()> {
        let _lock = self.lock_scores()?;
        let path = self.scores_path()?;
        let mut file = open_plain_with(private_file().read(true).append(true), &path)?;
        let length = file.metadata()?.len();
        let mut text = Vec::new();
        match first_line_health(&next_line(&mut BufReader::new(&file))?) {
            Health::Missing => write_first_line(&mut text)?,
            Health::Newer => return Err(io::Error::other("it comes from a newer version")),
            _ if last_byte(&mut file)? != b'\n' => text.push(b'\n'),
            _ => {}
        }
        write_line(&mut text, summary)?;
        check_length(length + text.len() as u64)?;
        // A full disk must not leave half a line.
        file.write_all(&text).inspect_err(|_| _ = file.set_len(length))
    }

    /// Hands over every line that can be read, oldest first.
    pub(super) fn read_scores(&self, mut take: impl FnMut(Summary)) -> io::Result<Health> {
        let file = match self.scores_path().and_then(|path| open_plain(&path)) {
            Err(error) if is_missing(&error) => return Ok(Health::Missing),
            file => file?,
        };
        check_length(file.metadata()?.len())?;
        let mut reader = BufReader::new(file);
        let mut line = next_line(&mut reader)?;
        let mut health = first_line_health(&line);
        if health == Health::Sound {
            line = next_line(&mut reader)?;
        }
        while health != Health::Newer && !line.is_empty() {
            match summary_in(&line) {
                Some(summary) => take(summary.upgraded()),
                None => health = Health::Damaged,
            }
            line = next_line(&mut reader)?;
        }
        Ok(health)
    }

    /// Replaces a damaged score file by its sound lines, and says where the original is kept.
    /// `None` if it is sound after all: another pane was writing to it, or has mended it.
    pub(super) fn mend_scores(&self) -> io::Result<Option<PathBuf>> {
        let _lock = self.lock_scores()?;
        let mut sound = Vec::new();
        if self.read_scores(|summary| sound.push(summary))? != Health::Damaged {
            return Ok(None);
        }
        let mended = self.new_score_file(&sound)?;
        let kept = self.copy_aside(&self.scores_path()?)?;
        mended.persist(self.scores_path()?)?;
        Ok(Some(kept))
    }

    /// Writes the score file again without the lines of one game.
    pub(super) fn remove_scores(&self, id: &str) -> io::Result<()> {
        let _lock = self.lock_scores()?;
        let mut games = Vec::new();
        match self.read_scores(|summary| games.push(summary))? {
            Health::Sound => {}
            Health::Missing => return Ok(()),
            Health::Damaged => return Err(io::Error::other("the score file is damaged")),
            Health::Newer => return Err(io::Error::other("the score file is a newer version's")),
        }
        games.retain(|game| game.id != id);
        self.new_score_file(&games)?.persist(self.scores_path()?)?;
        Ok(())
    }

    /// A score file under a temporary name, safely on disk.
    fn new_score_file(&self, games: &[Summary]) -> io::Result<NamedTempFile> {
        let file = NamedTempFile::new_in(self.root()?)?;
        let mut writer = BufWriter::new(file.as_file());
        write_first_line(&mut writer)?;
        for game in games {
            write_line(&mut writer, game)?;
        }
        writer.into_inner()?.sync_all()?;
        Ok(file)
    }

    /// The lock is on a file of its own, because mending replaces the score file.
    fn lock_scores(&self) -> io::Result<FileLock> {
        create_private_folder(self.root()?)?;
        let path = self.root()?.join("scores.lock");
        Ok(FileLock::wait_for(&open_plain_with(private_file().write(true), &path)?)?)
    }
}

fn check_length(bytes: u64) -> io::Result<()> {
    match bytes {
        0..=LARGEST_FILE => Ok(()),
        _ => Err(io::Error::other(format!("it is over the limit of {} MiB", LARGEST_FILE >> 20))),
    }
}

fn first_line_health(line: &[u8]) -> Health {
    match serde_json::from_slice(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)) {
        Ok(FirstLine { format, version }) if format == FORMAT && version > VERSION => Health::Newer,
        Ok(FirstLine { format, version: VERSION }) if format == FORMAT => Health::Sound,
        _ if line.is_empty() => Health::Missing,
        _ => Health::Damaged,
    }
}

/// Checking the whole line as UTF-8 is quicker than letting the parser check each string.
fn summary_in(line: &[u8]) -> Option<Summary> {
    serde_json::from_str(str::from_utf8(line).ok()?).ok().filter(Summary::is_presentable)
}

/// The next line that is not blank, or nothing at the end of the file.
/// An endless line comes in pieces, none of which parses.
fn next_line(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    while reader.take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0
        && line.trim_ascii().is_empty()
    {
        line.clear();
    }
    Ok(line)
}

fn last_byte(file: &mut File) -> io::Result<u8> {
    let mut byte = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut byte)?;
    Ok(byte[0])
}

fn write_first_line(out: &mut impl Write) -> io::Result<()> {
    write_line(out, &FirstLine { format: FORMAT.into(), version: VERSION })
}

fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
