package settings

import (
	"io"
	"os"
	"path/filepath"
	"time"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/replay"
)

func (o *optionsScreen) offerData() {
	widget.Offer(o.cab, lang.YourData,
		widget.Action{Label: lang.ExportData, About: lang.AboutExportData, Do: func() {
			path, err := o.cab.Data.ExportAll(time.Now())
			widget.Exported(o.cab, path, err)
		}},
		widget.Action{Label: lang.ImportData, About: lang.AboutImportData, Do: o.offerImport})
}

// offerImport lists the latest files in the exports folder, for want of a picker on the desktop.
func (o *optionsScreen) offerImport() {
	const most = 6
	if platform.Browser {
		platform.Pick()
		return
	}
	cab, paths := o.cab, o.cab.Data.Shelf().Bundles()
	var actions []widget.Action
	for _, path := range paths[:min(len(paths), most)] {
		actions = append(actions, widget.Action{Label: lang.Plain(filepath.Base(path)), About: lang.AboutImportData, Do: func() {
			if err := importFile(cab, path); err != nil {
				cab.Complain(err)
			}
		}})
	}
	cab.Tell(lang.ImportByDrop)
	widget.Offer(cab, lang.ImportData, append(actions, widget.ShowInFolder(cab, cab.Data.Shelf().ExportsPath(), nil)...)...)
}

func importFile(cab *cabinet.Cabinet, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return replay.FileError(path, err)
	}
	defer file.Close()
	return Import(cab, filepath.Base(path), file)
}

// Import merges exported data into the player's, and says what was new.
func Import(cab *cabinet.Cabinet, name string, file io.Reader) error {
	gains, err := cab.Data.Import(file)
	if err != nil {
		return replay.FileError(name, err)
	}
	cab.Withdraw(lang.ImportByDrop)
	cab.Tell(lang.DataImported.With(lang.Int(gains.Records), lang.Int(gains.Replays), lang.Int(gains.Levels)))
	return nil
}
