//! In debug builds, `GREENWAVE_PAGE=DIR` serves the page from a folder, so that a change to it needs no
//! Rust build.

use std::borrow::Cow;
use std::path::PathBuf;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Context, Wry};

struct Folder(PathBuf);

impl Assets<Wry> for Folder {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        std::fs::read(self.0.join(key.as_ref().trim_start_matches('/'))).ok().map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(std::iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}

pub fn if_asked_for(mut context: Context<Wry>) -> Context<Wry> {
    if let Some(folder) = std::env::var_os("GREENWAVE_PAGE") {
        context.set_assets(Box::new(Folder(folder.into())));
    }
    context
}
