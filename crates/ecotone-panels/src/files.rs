//! Choosing a file or a folder.

use std::path::{Path, PathBuf};

use ecotone_workbench::{Editor, Leaving};
use egui::{Align2, Context};
use egui_file_dialog::{DialogState, FileDialog};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    OpenPack,
    OpenFile,
    PacksFolder,
    SaveWorld,
    LoadWorld,
    Export,
}

#[derive(Default)]
pub struct Files(Option<(Purpose, FileDialog)>);

impl Files {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn ask(&mut self, purpose: Purpose, editor: &Editor) {
        let bench = editor.bench.as_ref();
        let near = bench.and_then(|it| it.document.path().parent()).unwrap_or(&editor.home.packs);
        let folder =
            near.ancestors().find(|it| it.is_dir()).map_or(PathBuf::from("."), Path::to_owned);
        let zone = bench.map_or("world", |bench| bench.stage.zone_name());
        let title = match purpose {
            Purpose::OpenPack => "Open a pack's folder",
            Purpose::OpenFile => "Open a pack that is one file",
            Purpose::PacksFolder => "Choose where new packs go",
            Purpose::SaveWorld => "Save the running world",
            Purpose::LoadWorld => "Load a running world",
            Purpose::Export => "Export to glTF",
        };
        let dialog = FileDialog::new().title(title).initial_directory(folder);
        let mut dialog = dialog.anchor(Align2::CENTER_CENTER, [0.0, 0.0]);
        let extension = if purpose == Purpose::Export { "glb" } else { "save" };
        dialog.config_mut().default_file_name = format!("{zone}.{extension}");
        match purpose {
            Purpose::OpenPack | Purpose::PacksFolder => dialog.pick_directory(),
            Purpose::OpenFile | Purpose::LoadWorld => dialog.pick_file(),
            Purpose::SaveWorld | Purpose::Export => dialog.save_file(),
        }
        self.0 = Some((purpose, dialog));
    }

    pub fn show(&mut self, ctx: &Context, editor: &mut Editor) {
        let Some((purpose, dialog)) = &mut self.0 else { return };
        dialog.update(ctx);
        match (dialog.take_picked(), *purpose, &mut editor.bench) {
            (Some(path), Purpose::OpenPack | Purpose::OpenFile, _) => {
                editor.leave(Leaving::Open(path))
            }
            (Some(path), Purpose::PacksFolder, _) => editor.home.packs = path,
            (Some(path), Purpose::SaveWorld, Some(bench)) => bench.save_world(&path),
            (Some(path), Purpose::LoadWorld, Some(bench)) => bench.load_world(&path),
            (Some(path), Purpose::Export, Some(bench)) => bench.export(&path),
            _ => {}
        }
        self.0.take_if(|(_, dialog)| *dialog.state() != DialogState::Open);
    }
}
