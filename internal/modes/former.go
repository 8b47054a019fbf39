package modes

import "slices"

// firstWordings are the WordedDigests that the built-in levels had in version 0.1.0, by mode and in order.
func firstWordings() map[Mode][]Digest {
	return map[Mode][]Digest{
		SnakeGarden: {
			"ed2f0c1d9d1c6fb5", "b3969545d7e4350e", "4ab24a69760798d8", "59ca022d433b50cf", "f5fd5230ac050bd9", "a19f69c4faed16c2",
			"0dc0e0b54316e724", "7be3e374fbf43b6e", "13f4075d9e8f14e2", "5fe0a32e034b79cf", "56c79e051f8cb90a", "58a070f4a4c2d36a",
			"c319f87ca5fe60c0", "597f5973eba2ceee", "aa3b2b5bfc7ba56a", "9657adf5ac9fe0a1", "967aaafa713a3ac3", "1b109c7b77b6848b",
			"5c6a15eaa8380e21", "67333880e84ed74f", "2aec0b32c50c6c4d", "05b784cd355e8dce", "fe6ffdabfed17eac", "7a3d0ddcf6da4f8c",
			"edebb910ab5bed79", "cfb4ac721c825806", "9c9c8462c399ec54", "ec165eef40cbfa53", "2a0cf847ed5c9b04", "d34f75a17f91a937",
		},
		SnakeVersus: {
			"2a363c173a8841df", "3d1f649af1712365", "b7ed6b72405b7858", "41703616d9081210", "09807f8b277ae7f7",
		},
	}
}

// BuiltInOnceCalled returns the built-in level, as it is worded now, that had this WordedDigest in version 0.1.0.
func BuiltInOnceCalled(worded Digest) (Level, bool) {
	for mode, digests := range firstWordings() {
		if i := slices.Index(digests, worded); i >= 0 {
			return mode.Levels().Text(i + 1), true
		}
	}
	return "", false
}
