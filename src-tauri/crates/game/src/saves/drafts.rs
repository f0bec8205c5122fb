//! The editor's drafts. Each has a file of its own, so a large or a damaged one is no burden to the others.

use std::collections::{BTreeMap, BTreeSet};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::folder::Folder;
use super::{Document, News, Saves, WorkingCopy, fingerprint};

/// A draft's file is called this, and then its id.
const PREFIX: &str = "draft-";

/// What the editor needs to take a draft up again.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct DraftContent {
    /// `traffic` or `lot`, or a kind that only a later version knows.
    pub kind: String,
    /// The text of a level file, though maybe not of a complete one.
    pub level: String,
    /// The file that it came from or was last saved to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// Of that file's text, if saving over it loses nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file_fingerprint: Option<String>,
    /// Whether it has been edited since it came from there or went there.
    #[serde(default)]
    pub changed: bool,
}

/// The default stands for a draft that has been deleted.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedDraft {
    #[serde(flatten)]
    pub content: DraftContent,
    /// In milliseconds since 1970.
    #[serde(default)]
    pub edited: u64,
    /// Keys that a later version has added.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl Document for SavedDraft {
    /// What another copy of the game has made of the draft is neither replaced nor deleted.
    fn merge(&mut self, base: &Self, disk: &mut Self) -> Vec<News> {
        if disk.content == base.content || disk.content == self.content {
            *disk = self.clone();
        } else if !self.is_deleted() {
            return vec![News::DraftForked];
        }
        Vec::new()
    }

    fn is_deleted(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Debug, Default)]
pub(super) struct Drafts {
    /// The id of the one in the editor. A new draft has none until it is first changed.
    open: Option<String>,
    /// By id: the open one, and those that are still to be written.
    copies: BTreeMap<String, WorkingCopy<SavedDraft>>,
}

fn now() -> std::time::Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn file_name(id: &str) -> String {
    format!("{PREFIX}{id}")
}

/// Ids come from the page and from the profile too, and must never steer a path.
fn is_id(text: &str) -> bool {
    text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

impl Drafts {
    fn new_id(&self) -> String {
        fingerprint(&format!("{:?} {} {:?}", now(), std::process::id(), self.copies.keys()))
    }

    /// Writes those that aren't on disk yet. One that another copy of the game has changed too gets a new id.
    pub fn write(&mut self, folder: &mut Folder, news: &mut Vec<News>) -> Result<(), News> {
        let mut result = Ok(());
        let mut waiting: Vec<String> = self.copies.keys().cloned().collect();
        while let Some(id) = waiting.pop() {
            let Some(copy) = self.copies.get_mut(&id) else { continue };
            let heard = news.len();
            result = result.and(folder.write(&file_name(&id), copy, news));
            if news[heard..].contains(&News::DraftForked) {
                let (mine, new) = (std::mem::take(copy).mine, self.new_id());
                self.copies.remove(&id);
                self.copies.insert(new.clone(), WorkingCopy { base: SavedDraft::default(), mine });
                self.open.iter_mut().filter(|open| **open == id).for_each(|open| open.clone_from(&new));
                waiting.push(new);
            }
        }
        self.copies.retain(|id, copy| !copy.is_saved() || self.open.as_ref() == Some(id));
        result
    }

    pub fn open(&self) -> Option<&str> {
        self.open.as_deref()
    }
}

impl Saves {
    /// The id of the draft that is in the editor.
    pub fn open_draft(&self) -> Option<&str> {
        self.drafts.open()
    }

    /// Every draft with its id, the latest first.
    pub fn drafts(&mut self) -> Vec<(String, SavedDraft)> {
        let names = self.folder.iter().flat_map(Folder::names);
        let on_disk = names.filter_map(|name| Some(name.strip_prefix(PREFIX)?.to_owned()));
        let ids: BTreeSet<String> = on_disk.chain(self.drafts.copies.keys().cloned()).collect();
        let mut drafts: Vec<_> =
            ids.into_iter().filter_map(|id| self.read_draft(&id).map(|it| (id, it))).collect();
        drafts.sort_by_key(|(_, draft)| std::cmp::Reverse(draft.edited));
        drafts
    }

    /// A draft as it is now: on disk, or here if it is still to be written.
    pub fn read_draft(&mut self, id: &str) -> Option<SavedDraft> {
        let draft = match (self.drafts.copies.get(id), &mut self.folder) {
            (Some(copy), folder) if folder.is_none() || !copy.is_saved() => copy.mine.clone(),
            (_, Some(folder)) if is_id(id) => folder.read(&file_name(id), &mut self.news),
            _ => return None,
        };
        Some(draft).filter(|draft| !draft.is_deleted())
    }

    /// Makes a draft that has just been read the open one.
    pub fn check_out_draft(&mut self, id: &str, draft: SavedDraft) {
        self.working_draft(id, draft);
        self.set_open_draft(Some(id.into()));
    }

    /// Sets what the open draft holds. If none is open, that is a new one.
    pub fn put_draft(&mut self, content: DraftContent) {
        let id = self.drafts.open.clone().unwrap_or_else(|| self.drafts.new_id());
        let draft = &mut self.drafts.copies.entry(id.clone()).or_default().mine;
        if draft.content != content {
            (draft.content, draft.edited) = (content, now().as_millis() as u64);
        }
        self.set_open_draft(Some(id));
    }

    pub fn close_draft(&mut self) {
        self.set_open_draft(None);
    }

    pub fn delete_draft(&mut self, id: &str) {
        if self.open_draft() == Some(id) {
            self.close_draft();
        }
        if let Some(draft) = self.read_draft(id) {
            *self.working_draft(id, draft) = SavedDraft::default();
        }
    }

    /// The working copy of a draft, which becomes `read` unless it has changes that are still to be written.
    fn working_draft(&mut self, id: &str, read: SavedDraft) -> &mut SavedDraft {
        self.is_touched = true;
        let copy = self.drafts.copies.entry(id.into()).or_default();
        if copy.is_saved() {
            *copy = WorkingCopy::of(read);
        }
        &mut copy.mine
    }

    fn set_open_draft(&mut self, id: Option<String>) {
        self.change_profile().draft.clone_from(&id);
        self.drafts.open = id;
    }
}
