package menus

import (
	"slices"
	"strconv"
	"strings"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/store"
)

// namedTable is a top ten, with words for its game and for the terms that it was played on.
type namedTable struct {
	table modes.Table
	name  lang.Text
	terms []lang.Text
	order int
}

// nameTables names each by a replay that it holds, if one is still there, and otherwise by its mode or its built-in level.
func (r *records) nameTables() (named []namedTable) {
	entries, builtIn := r.cab.Data.Replays(), map[modes.Digest]modes.Spec{}
	for _, mode := range modes.All() {
		for number := 1; number <= mode.Levels().Count; number++ {
			spec := mode.Numbered(number)
			builtIn[spec.Options.Level.Digest()] = spec
		}
	}
	for _, table := range r.cab.Data.Tables() {
		mode := table.Mode()
		t := namedTable{table: table, name: lang.Plain(mode), order: slices.Index(modes.All(), mode)}
		digest, _ := table.Level()
		spec, known := builtIn[digest]
		if i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Problem == nil && e.Table() == table }); i >= 0 {
			spec, known = entries[i].Spec, true
		}
		switch {
		case known:
			t.name = present.Describe(spec)
		case t.order >= 0:
			t.name = lang.GameAndMode.With(present.GameName(mode), present.Of(mode).Name)
		}
		t.order, t.terms = t.order*1000+present.LevelNumber(spec), termsOf(table)
		named = append(named, t)
	}
	slices.SortStableFunc(named, func(a, b namedTable) int { return a.order - b.order })
	return named
}

// termsOf puts the parts of a table's name into words, where it has any for them.
func termsOf(table modes.Table) (terms []lang.Text) {
	digest, _ := table.Level()
	aircraft := revisions.Newest().Aircraft
	for i, part := range table.Terms() {
		word := strings.TrimRight(part, "0123456789")
		n, err := strconv.Atoi(part[len(word):])
		figure := ui.Figures("%d", n)
		text, worded := map[string]lang.Text{
			"stage": lang.StageNumber.With(figure), "pace": lang.Percent.With(figure), "mission": lang.MissionNumber.With(figure),
			"daily": lang.DailyOf.With(figure), "speed": lang.SpeedOf.With(figure), "fruit": lang.FruitOf.With(figure),
		}[word]
		switch {
		case i == 0 && n < table.Mode().Newest():
			terms = append(terms, lang.OlderRules.With(lang.Int(n)))
		case i == 0 || part == string(digest):
		case word == "craft" && n >= 1 && n <= len(aircraft):
			terms = append(terms, lang.Term(aircraft[n-1].Name))
		case worded && err == nil:
			terms = append(terms, text)
		case slices.Contains(shooter.Difficulties(), shooter.Difficulty(part)):
			terms = append(terms, lang.Term(part))
		default:
			terms = append(terms, lang.Plain(part))
		}
	}
	return terms
}

func (r *records) tablePages() (pages []lang.Text) {
	for _, t := range r.tables {
		pages = append(pages, t.name)
	}
	return pages
}

// phoneTerms is the room for a table's name and terms on a phone.
const phoneTerms = 90

func (r *records) topTenBox(body gfx.Rect) gfx.Rect {
	terms := 50.0
	if r.cab.Page().Phone {
		terms = phoneTerms
	}
	return gfx.R(body.X, body.Y+terms, body.W, body.H-terms)
}

func (r *records) drawTable(c gfx.Canvas, body gfx.Rect) {
	if len(r.tables) == 0 {
		ui.Card(c, body, nil)
		ui.Paragraph(c, lang.NoRecords, gfx.Around(body.At(.5, .3), body.W-40, 0), ui.Body(26).Aligned(gfx.Centre))
		return
	}
	var terms []string
	for _, term := range r.tables[r.page].terms {
		terms = append(terms, c.Say(term))
	}
	if r.cab.Page().Phone {
		ui.Paragraph(c, lang.Plain(strings.Join(slices.Insert(terms, 0, c.Say(r.tables[r.page].name)), " · ")), body, ui.Edged(ui.Strong(20)).Aligned(gfx.Centre))
	} else {
		c.Text(lang.Plain(strings.Join(terms, " · ")), body.At(.5, 0).Plus(0, 20), ui.Edged(ui.Strong(23)).Aligned(gfx.Centre).Within(body.W))
	}
	widget.DrawTopTen(c, r.cab, r.topTenBox(body), r.tables[r.page].table)
}

func (r *records) tableChoices(body gfx.Rect) []widget.Choice {
	if len(r.tables) == 0 {
		return nil
	}
	return widget.TopTenChoices(r.cab, r.topTenBox(body), r.tables[r.page].table, "", r.menus.Watch)
}

// stageRow is a stage's best score on each difficulty, in any aircraft.
type stageRow struct {
	stage shooter.Stage
	bests map[shooter.Difficulty]int
}

func (r *records) gradeStages() (rows []stageRow) {
	for _, stage := range revisions.Newest().Stages {
		rows = append(rows, stageRow{stage(), map[shooter.Difficulty]int{}})
	}
	for _, table := range r.cab.Data.StageTables() {
		terms := table.Terms()
		for number, score := range r.cab.Data.StageBests(table) {
			if len(terms) > 1 && terms[0] == strconv.Itoa(table.Mode().Newest()) && number >= 1 && number <= len(rows) {
				bests, difficulty := rows[number-1].bests, shooter.Difficulty(terms[1])
				bests[difficulty] = max(bests[difficulty], score)
			}
		}
	}
	return rows
}

func (r *records) starPages() []lang.Text {
	pages := []lang.Text{lang.StageGrades}
	for _, mode := range courses() {
		pages = append(pages, present.Of(mode).Name)
	}
	return pages
}

func (r *records) drawStars(c gfx.Canvas, body gfx.Rect) {
	if r.page > 0 {
		r.menus.drawProgress(c, body, courses()[r.page-1])
		return
	}
	ui.Card(c, body, nil)
	inside := body.Inset(24)
	height, names := inside.H/float64(len(r.stages)+1), .3*inside.W
	drop, nameWidth := 0.0, names-10
	if r.cab.Page().Phone { // a stage's name stands over its grades
		names, drop, nameWidth = 0, 15, inside.W
	}
	for i, column := range ui.Row(gfx.R(inside.X+names, inside.Y, inside.W-names, height), len(shooter.Difficulties()), 8) {
		difficulty := shooter.Difficulties()[i]
		c.Text(lang.Term(difficulty), column.Centre(), ui.Label().Aligned(gfx.Centre).Within(column.W))
		for n, row := range r.stages {
			at := column.Centre().Plus(0, height*float64(n+1)+drop)
			if best := row.bests[difficulty]; best > 0 {
				c.Text(lang.Plain(row.stage.Grade(difficulty, best)), at.Plus(0, -12), ui.Strong(32).In(ui.Gold).Aligned(gfx.Centre))
				c.Text(ui.Number(best), at.Plus(0, 19), ui.Body(18).Aligned(gfx.Centre).Within(column.W))
			} else {
				c.Text(lang.Plain("–"), at, ui.Body(22).In(ui.Steel).Aligned(gfx.Centre))
			}
		}
	}
	for n, row := range r.stages {
		line := gfx.R(inside.X, inside.Y+height*float64(n+1), inside.W, height)
		c.Fill(gfx.R(line.X, line.Y, line.W, 1), ui.Slate)
		c.Text(lang.NumberedStage.With(lang.Int(n+1), lang.Term(row.stage.Name)), line.At(0, .5).Plus(0, -2*drop), ui.Strong(23-drop/5).Within(nameWidth))
	}
}
