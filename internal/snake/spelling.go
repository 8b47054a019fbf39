package snake

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Blank reports whether r is a space, something invisible, or the end-of-file mark of old editors.
func Blank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '\x1a' }

// narrow returns what the key that typed r would have typed on an English keyboard.
func narrow(r rune) rune {
	if plain, ok := map[rune]rune{'。': '.', '、': ',', '《': '<', '》': '>', '〈': '<', '〉': '>', '〜': '~', '—': '-'}[r]; ok {
		return plain
	}
	if properties := width.LookupRune(r); properties.Kind() == width.EastAsianFullwidth {
		return properties.Narrow()
	}
	return r
}

// TileOf returns the tile that a character stands for on a board.
func TileOf(r rune) (tile Tile, known bool) {
	if r > unicode.MaxASCII {
		r = narrow(r)
	}
	if r == 'V' {
		r = 'v'
	}
	return Tile(r), r <= unicode.MaxASCII && Tile(r).Known()
}

// plainly returns a key or a value in small, narrow letters with single spaces, and with no quotation marks.
func plainly(text string) string {
	return strings.Join(strings.FieldsFunc(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Quotation_Mark, r) || r == '`' {
			return -1
		}
		return unicode.ToLower(narrow(r))
	}, norm.NFC.String(text)), Blank), " ")
}

// spellings are the other ways in which the game's screens write the words of a level file.
var spellings = map[string][]string{
	"name":     {"이름", "名称"},
	"author":   {"만든 이", "作者"},
	"hint":     {"힌트", "提示"},
	"garden":   {"정원", "庭园"},
	"task":     {"과제", "任务"},
	"switches": {"변형", "变化"},
	"goal":     {"목표", "目标"},
	"speed":    {"속도", "速度"},
	"length":   {"길이", "长度"},
	"grow":     {"growth", "성장", "增长"},
	"fruit":    {"열매", "果实"},
	"extras":   {"특수 열매", "特殊果实"},
	"seed":     {"fruit order", "열매 순서", "果实顺序"},
	"rivals":   {"라이벌", "对手"},
	"stars":    {"star times", "별", "별 기준 시간", "星级", "星级时间"},

	"moon":      {"moon court", "달빛", "달빛 뜰", "月下", "月下庭"},
	"lotus":     {"lotus pond", "연꽃", "연꽃 연못", "荷花", "荷花池"},
	"maple":     {"maple temple", "단풍", "단풍 산사", "红枫", "红枫寺"},
	"bamboo":    {"bamboo grove", "대나무", "대나무 숲", "翠竹", "翠竹林"},
	"snow":      {"snow palace", "눈", "눈의 궁전", "白雪", "白雪宫"},
	"peach":     {"복숭아", "桃子"},
	"chili":     {"고추", "辣椒"},
	"gourd":     {"호리병박", "葫芦"},
	"easy":      {"easy bot", "쉬움", "쉬운 봇", "简单", "简单电脑"},
	"normal":    {"normal bot", "보통", "보통 봇", "普通", "普通电脑"},
	"hard":      {"hard bot", "어려움", "어려운 봇", "困难", "困难电脑"},
	"eat":       {"먹기", "吃果实"},
	"order":     {"in order", "차례대로", "按顺序"},
	"exit":      {"get out", "탈출", "脱身"},
	"survive":   {"버티기", "生存"},
	"ring":      {"둘러싸기", "围圈"},
	"cover":     {"덮기", "覆盖"},
	"trap":      {"가두기", "围堵"},
	"puzzle":    {"퍼즐", "谜题"},
	"toad":      {"두꺼비", "蟾蜍"},
	"crab":      {"참게", "毛蟹"},
	"boar":      {"멧돼지", "野猪"},
	"centipede": {"지네", "蜈蚣"},
	"eagle":     {"black eagle", "블랙 이글", "黑鹰"},
	"moving":    {"wings", "날개", "翅膀"},
	"swap":      {"맞바꾸기", "互换"},
	"dark":      {"darkness", "어둠", "黑暗"},
	none:        {"없음", "无"},
}

// none is a list with nothing in it.
const none = "none"

// means reports whether a plain text is one of the spellings of a word.
func means(text, word string) bool { return text == word || slices.Contains(spellings[word], text) }
