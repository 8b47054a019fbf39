package snake

import (
	"strings"
	"testing"
)

func TestALevelAsPeopleTypeItReadsAsACleanOne(t *testing.T) {
	const yard = "\n#####\n#.>.#\n#####"
	for typed, clean := range map[string]string{
		"goal：１２" + yard:                              "goal: 12" + yard,
		"ｇｏａｌ：　１２ ；注" + yard:                          "goal: 12" + yard,
		"goal: 12 ; a note: with a colon" + yard:      "goal: 12" + yard,
		"goal: 1,200" + yard:                          "goal: 1200" + yard,
		"extras: none\nstars: None\nrivals: 无" + yard: yard,
		"extras: `peach` `chili`" + yard:              "extras: peach, chili" + yard,
		"特殊果实：桃子、葫芦" + yard:                           "extras: peach, gourd" + yard,
		"garden: “Lotus Pond”" + yard:                 "garden: lotus" + yard,
		"Rivals: Hard bot, 쉬운 봇 normal" + yard:        "rivals: hard, easy, normal" + yard,
		"Star times: 1:03 / 1:21" + yard:              "stars: 63, 81" + yard,
		"stars: 63 s，81秒" + yard:                      "stars: 63, 81" + yard,
		"；注\n＃＃＃＃＃\n＃。》．＃\n＃＃＃＃＃":                     yard,
		"#####\n#.>.# ; the start\n#####":             yard,
		"a.>A ; key: a":                               "a.>A",
		"#####\n# > #\n#####":                         yard,
		"  #####\n  #　>　#  \n  #####":                 yard,
		"#  >  #\n#    *#\n# ~   #":                   "#..>..#\n#....*#\n#.~...#",
		"## ##\n  >  \n     \n## ##":                  "##.##\n..>..\n.....\n##.##",
		"######\n#.>  #\n######":                      "######\n#.>..#\n######",
		"# # # # #\n# . > . #\n# # # # #":             yard,
		"### ##\n#.> .#\n### ##":                      yard,
		"#####\n #.> .#\n#####   ":                    yard,
		"#\t>\t#\n#\t*\t#":                            "#>#\n#*#",
		"#   >  #\n#  *  #":                           "#>#\n#*#", // not plain, and version 0.1.0 accepted it
	} {
		got, err := Parse([]byte(typed))
		want, _ := Parse([]byte(clean))
		if err != nil {
			t.Errorf("%q: %v", typed, err)
		} else if got.Text() != want.Text() {
			t.Errorf("%q reads as\n%s", typed, got.Text())
		}
	}
}

func TestASemicolonInTheAuthorsWordsStaysText(t *testing.T) {
	level, err := Parse([]byte("name: Up; down\n提示：１；２\n>.."))
	if err != nil || level.Name != "Up; down" || level.Hint != "１；２" {
		t.Errorf("got %+v, %v", level, err)
	}
}

func TestSpacesThatAreNotPlainlyFloorAreBlamedOnTheirOwnLine(t *testing.T) {
	for typed, at := range map[string]string{
		"#######\n#     #\n#  > #\n#     #\n#######": "3:7:",
		"### ###\n#     #\n   >\n### ###":            "3:5:",
		"#######\n#\t>\t#\n#######":                  "2:2:",
	} {
		if _, err := Parse([]byte(typed)); err == nil || !strings.HasPrefix(err.Error(), at) || !strings.Contains(err.Error(), "draw floor with .") {
			t.Errorf("%q: %v", typed, err)
		}
	}
}
