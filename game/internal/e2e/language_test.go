package e2e

import (
	"testing"

	"eaglesnake/internal/text/language"
)

func TestTheLanguageIsTheFlagsThenTheSettingsThenTheSystems(t *testing.T) {
	for _, c := range []struct {
		setting, flag language.Language
		title         string
	}{
		{language.Auto, "", "먹보 뱀"},
		{language.Chinese, "", "贪吃蛇"},
		{language.Chinese, language.English, "Greedy Snake"},
	} {
		data, args := newFolder(t), []string{"play", "snake-classic", "-size", "480x320"}
		data.configure(t, `{"language": "`+string(c.setting)+`"}`)
		if c.flag != "" {
			args = append(args, "-lang", string(c.flag))
		}
		game := data.command(args...)
		game.Env = append(game.Env, "LANGUAGE=", "LC_ALL=ko_KR.UTF-8")
		p := open(t, game)
		p.sees(c.title)
		p.leave()
		if data.settings(t).Language != c.setting {
			t.Errorf("the setting has gone from %s to %s", c.setting, data.settings(t).Language)
		}
	}
}
