package campaign

import "eaglesnake/internal/korea/shooter"

// The things that stand on the ground and do not fight.

func prop(art string, layer shooter.Layer, width, length, health int) foe {
	return foe{Art: art, Class: shooter.Prop, Layer: layer, Faces: shooter.Downwards, Size: xy(width, length), Health: health, Points: 10 * health}
}

func warehouse() foe { return prop("warehouse", shooter.Land, 120, 92, 40) }
func granary() foe   { return prop("granary", shooter.Land, 112, 88, 30) }
func radarMast() foe { return prop("radar_mast", shooter.Land, 76, 76, 24) }
func barge() foe     { return prop("barge", shooter.Sea, 66, 164, 36) }

// volatile returns a foe that takes its neighbours with it.
func volatile(f foe) foe {
	f.Blast = shooter.Blast{Reach: 170, Damage: 70}
	return f
}

func fuelTank() foe { return volatile(prop("fuel_tank", shooter.Land, 80, 80, 20)) }

// tall returns something that nothing hurts, and that must be flown round.
func tall(art string, width, length int) foe {
	f := prop(art, shooter.Land, width, length, 0)
	f.Tall = true
	return f
}

// secret hides a prize at a distance along the ground. Its picture is the clue.
func secret(art string, layer shooter.Layer, how shooter.Secret, x, distance int, prize shooter.PickupKind) shooter.Cue {
	f := prop(art, layer, 64, 64, 0)
	f.Secret, f.Points = how, 50_000
	if how == shooter.ByShooting {
		f.Health = 60
	}
	return at(distance, wave{Of: f, Path: path{From: xy(x, 0)}, Drops: prize})
}
