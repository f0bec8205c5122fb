//! Names from 0.1.0 that have been replaced. They forward to their successors, and new code should use those.

/// Now [`crate::Game`], [`crate::play`] and [`crate::library`].
pub mod table {
    use std::ops::{Deref, DerefMut};
    use std::path::{Path, PathBuf};

    use greenwave_parking::Lot;
    use serde_json::{Map, Value};

    use crate::campaign::Stage;
    use crate::editor::{DraftStart, Editor};
    pub use crate::game::{Demonstration, Guidance};
    pub use crate::library::{
        Card, Choice, Finale, Menu, Progress, RecentLevel, Shelf, SlotChange, Thumbnail,
    };
    use crate::open::Opened;
    use crate::parking::Tier;
    pub use crate::play::{
        Codes, LevelCopy as Exhibit, LotHelp, LotOrigin, LotSetting, LotStanding, OpenLot as LotPlay,
        Opening, PackEntry, PackPage, Scene, Score,
    };
    use crate::saves::{News, Star};
    use crate::traffic::{Adviser, DesignView, Playback, Session};
    use crate::{Fault, Game};

    /// A [`Game`] that records the board by itself before each operation, and calls the wrong mode
    /// [`Fault::Cancelled`].
    #[derive(Debug, Default)]
    pub struct Table(Game);

    impl Deref for Table {
        type Target = Game;

        fn deref(&self) -> &Game {
            &self.0
        }
    }

    impl DerefMut for Table {
        fn deref_mut(&mut self) -> &mut Game {
            self.0.record();
            &mut self.0
        }
    }

    fn as_released(fault: Fault) -> Fault {
        if matches!(fault, Fault::WrongMode { .. }) { Fault::Cancelled } else { fault }
    }

    /// Methods that [`Game`] has under the same name.
    macro_rules! forward {
        ($($name:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {$(
            pub fn $name(&mut self, $($argument: $type),*) -> Result<$answer, Fault> {
                self.deref_mut().$name($($argument),*).map_err(as_released)
            }
        )*};
    }

    impl Table {
        forward! {
            adopt_watched() -> DesignView;
            adviser() -> Adviser;
            change_slots(change: SlotChange) -> Option<Opening>;
            demonstrate(solution: Playback) -> Demonstration;
            guidance() -> Option<Guidance>;
            open_built_in(id: &str) -> Opening;
            open_built_in_lot(tier: Tier, number: usize) -> Opening;
            open_choice(choice: Choice) -> Opening;
            open_dropped(path: &Path) -> Opening;
            open_file(path: &Path) -> Opening;
            open_lot(origin: LotOrigin, lot: Lot) -> Opening;
            open_next_lot() -> Opening;
            open_pack_lot(number: usize) -> Opening;
            open_pasted(text: &str) -> Opening;
            open_recent(key: &str) -> Opening;
            pack_stars(number: usize) -> Vec<Vec<Star>>;
            play_test(draft: Opened) -> Opening;
            progress() -> Progress;
            reload() -> Opening;
            resume() -> Opening;
            start_draft(start: DraftStart) -> Editor;
        }

        pub fn saving_in(folder: PathBuf) -> Self {
            Self(Game::saving_in(folder))
        }

        pub fn save(&mut self) -> Vec<News> {
            self.0.commit()
        }

        pub fn clear(&mut self) {
            self.0.reset();
        }

        pub fn menu(&mut self, dates: &[String]) -> Menu {
            self.deref_mut().menu(dates)
        }

        pub fn stage(&self) -> Option<&'static Stage> {
            self.parts().0?.stage()
        }

        pub fn exhibit(&self) -> Result<Exhibit, Fault> {
            Ok(self.parts().0.ok_or(Fault::Cancelled)?.copy())
        }

        pub fn traffic(&mut self) -> Result<&mut Session, Fault> {
            self.0.level().and_then(|level| level.traffic()).map_err(as_released)
        }

        pub fn parking(&mut self) -> Result<&mut LotPlay, Fault> {
            self.0.level().and_then(|level| level.parking()).map_err(as_released)
        }

        pub fn playback(&mut self) -> Result<&mut Playback, Fault> {
            self.0.level().and_then(|level| level.playback()).map_err(as_released)
        }

        pub fn watch(&mut self, run: Playback) -> Result<&mut Playback, Fault> {
            self.0.level().and_then(|level| level.watch(run)).map_err(as_released)?;
            self.0.record();
            self.playback()
        }

        pub fn start_over(&mut self) -> Result<DesignView, Fault> {
            self.0.level().and_then(|level| level.start_over()).map_err(as_released)
        }

        pub fn file_change(&mut self) -> Option<String> {
            self.0.level().ok()?.file_change()
        }

        pub fn retry_saving(&mut self) {
            self.library().retry_saving();
        }

        pub fn is_saved(&self) -> bool {
            self.parts().1.is_saved()
        }

        pub fn settings(&self) -> &Map<String, Value> {
            self.parts().1.settings()
        }

        pub fn set_setting(&mut self, key: String, value: Value) {
            self.library().set_setting(key, value);
        }

        pub fn recent(&self) -> Vec<RecentLevel> {
            self.parts().1.recent()
        }

        pub fn forget_recent(&mut self, key: &str) {
            self.library().forget_recent(key);
        }

        pub fn add_recent_file(&mut self, path: &Path) {
            self.library().add_recent_file(path);
        }
    }
}
