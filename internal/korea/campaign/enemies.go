package campaign

import (
	"slices"

	"eaglesnake/internal/korea/shooter"
)

// Health goes by what a hero of middling power deals, some 70 a second: fodder
// dies to one volley, a medium craft in under a second, an elite in three or four.

// dart is the fodder. It comes in strings, and from Normal up spits once.
func dart() foe {
	return foe{Art: "dart", Size: xy(46, 46), Health: 1, Points: 100, Guns: []gun{
		{Start: 34, Every: by(0, 200, 110, 70), Volley: volley{Aimed: true, Ways: by(1, 1, 1, 3), Spread: 16, Speed: by(0, 250, 290, 320)}},
	}}
}

// smallFry is a stage's own fodder, which differs from the dart in what it spits.
func smallFry(art string, spit gun) foe {
	return foe{Art: art, Size: xy(48, 48), Health: 1, Points: 100, Guns: []gun{spit}}
}

// unarmed returns a foe that holds its fire below Hard, for a stage's first moments.
func unarmed(f foe) foe {
	for i := range f.Guns {
		every := f.Guns[i].Every
		f.Guns[i].Every = by(0, 0, every[2], every[3])
	}
	return f
}

// fighter dives in, fires a stream at the hero, and breaks away.
func fighter() foe {
	return foe{Art: "fighter", Size: xy(56, 72), Health: 10, Points: 200, Guns: []gun{{
		Muzzle: xy(0, 34), Start: 30, Every: by(170, 100, 70, 60), Rounds: 2, Burst: by(2, 3, 3, 4), Gap: 7,
		Volley: volley{Bullet: shooter.Dart, Aimed: true, Ways: by(1, 1, 3), Spread: 20, Speed: by(250, 330, 370, 410)},
	}}}
}

// gyro hovers and throws rings that start fast and slow down.
func gyro() foe {
	return foe{Art: "gyro", Rotor: "gyro_rotor", Hubs: []shooter.Point{{}}, Class: shooter.Medium, Faces: shooter.Downwards, Size: xy(70, 76), Health: 44, Points: 500, Guns: []gun{{
		Start: 50, Every: by(110, 70, 56, 44), Drift: 11,
		Volley: volley{Bullet: shooter.Star, Ways: by(8, 14, 20, 26), Speed: by(300), Settle: 185},
	}}}
}

// rammer has no gun: it picks its line, shows it, and charges.
func rammer() foe {
	return foe{Art: "ram", Class: shooter.Medium, Size: xy(44, 76), Health: 26, Points: 300}
}

// gull is a slow bomber, with fans from its nose and shells that burst.
func gull() foe {
	return foe{Art: "gull", Class: shooter.Elite, Faces: shooter.Downwards, Size: xy(150, 84), Health: 230, Points: 2000, Guns: []gun{
		{Muzzle: xy(0, 50), Start: 40, Every: by(130, 110, 90, 76), Burst: by(1, 2, 3), Gap: 12,
			Volley: volley{Aimed: true, Ways: by(3, 5, 7, 9), Spread: 13, Speed: by(200, 240, 270, 300)}},
		{Start: 90, Every: by(0, 150, 120, 100), Volley: volley{
			Bullet: shooter.Shell, Ways: by(2), Spread: 70, Speed: by(200), Fuse: 60,
			Split: &volley{Bullet: shooter.Star, Ways: by(6, 8, 12, 16), Speed: by(190, 190, 210)},
		}},
	}}
}

// courier is unarmed, and carries a prize.
func courier() foe {
	return foe{Art: "courier", Class: shooter.Medium, Size: xy(84, 76), Health: 12, Points: 300}
}

func gunboat() foe {
	return foe{Art: "gunboat", Turret: "turret", Class: shooter.Medium, Layer: shooter.Sea, Size: xy(54, 124), Health: 30, Points: 400, Guns: []gun{{
		Muzzle: xy(0, 26), Start: 36, Every: by(150, 100, 80, 64),
		Volley: volley{Aimed: true, Ways: by(1, 3, 5), Spread: 11, Speed: by(200, 230, 260, 300)},
	}}}
}

// bunker rakes the sky with a line of flak.
func bunker() foe {
	return foe{Art: "bunker", Turret: "turret", Class: shooter.Medium, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(68, 68), Health: 34, Points: 400, Guns: []gun{{
		Muzzle: xy(0, 26), Start: 40, Every: by(170, 130, 100, 80), Burst: by(3, 5, 7, 9), Gap: 5, Sweep: 7,
		Volley: volley{Bullet: shooter.Dart, Aimed: true, Angle: -14, Ways: by(1, 1, 1, 2), Spread: 30, Speed: by(220, 260, 290, 320)},
	}}}
}

// beacon burns a line to where the hero was.
func beacon() foe {
	return foe{Art: "bunker", Turret: "emitter", Class: shooter.Medium, Layer: shooter.Land, Faces: shooter.Downwards, Size: xy(68, 68), Health: 60, Points: 800, Guns: []gun{{
		Muzzle: xy(0, 20), Start: 50, Every: by(240, 190, 150, 130), Laser: &shooter.Laser{Ticks: 40, Trained: true},
		Volley: volley{Aimed: true, Ways: by(1, 1, 1, 3), Spread: 24},
	}}}
}

// missiles returns a launch of something that follows the hero for a while, and can be shot down.
func missiles() *shooter.Wave {
	return &shooter.Wave{
		Of:   foe{Art: "missile", Class: shooter.Missile, Size: xy(34, 44), Health: 1, Points: 50},
		Path: path{Speed: 210, Legs: []leg{straight(20), chase(80, 130)}},
	}
}

// mount is a gun that stands on a hull.
func mount(art string, layer shooter.Layer, health int, guns ...gun) foe {
	f := foe{Art: art, Class: shooter.Medium, Layer: layer, Faces: shooter.AtHero, Size: xy(50, 50), Health: health, Points: 500, Guns: guns}
	if art == "launcher" {
		f.Faces = shooter.Downwards
	}
	return f
}

// frigate has three mounts, each of which can be shot off.
func frigate() foe {
	turret := func(start int) foe {
		return mount("turret", shooter.Sea, 36, gun{
			Muzzle: xy(0, 26), Start: start, Every: by(150, 110, 90, 70), Burst: by(1, 2, 3), Gap: 9,
			Volley: volley{Aimed: true, Ways: by(2, 4, 4, 6), Spread: 15, Speed: by(200, 230, 260, 290)},
		})
	}
	launcher := mount("launcher", shooter.Sea, 36, gun{
		Start: 30, Every: by(220, 150, 120, 100), Launch: missiles(), Volley: volley{Ways: by(1, 2, 2, 4), Spread: 60},
	})
	return foe{
		Art: "frigate", Class: shooter.Elite, Layer: shooter.Sea, Size: xy(76, 260), Health: 110, Points: 3000,
		Parts: slices.Concat(single(turret(50), 86), single(launcher, -34), single(turret(20), -96)),
	}
}
