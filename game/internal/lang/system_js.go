package lang

import "eaglesnake/internal/platform/page"

func preferred() []string { return page.Strings(page.Call("languages")) }
