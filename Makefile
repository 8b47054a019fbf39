export CGO_ENABLED := 0

.PHONY: coaching missions run build test lint fuzz bench network balance fills duels stars aces assets fonts music latency screenshots web serve dist dist-check clean

run:
	go run .

build:
	go build .

# -count=1: the end-to-end tests build the game themselves, which the test cache cannot see.
# -v: a skipped test says why only then.
test:
	go test -count=1 -v ./...

# The packages that have files for the browser alone. Their tests are the desktop's.
IN_BROWSER = $(sort $(dir $(addprefix ./,$(shell find assets game internal -name '*_js.go'))))
OXLINT = 1.99.0
lint:
	@unformatted=$$(gofmt -l main.go assets game internal); test -z "$$unformatted" || { echo "run gofmt on: $$unformatted"; exit 1; }
	go vet ./...
	golangci-lint run
	GOOS=js GOARCH=wasm golangci-lint run --tests=false --disable unused,unparam $(IN_BROWSER)
	npx --yes oxlint@$(OXLINT) --deny-warnings --config assets/web/.oxlintrc.json assets/web

FUZZTIME ?= 1m
fuzz:
	go test ./internal/replay -run '^$$' -fuzz '^FuzzDecode$$' -fuzztime $(FUZZTIME)
	go test ./internal/replay -run '^$$' -fuzz '^FuzzContents$$' -fuzztime $(FUZZTIME)
	go test ./internal/snake -run '^$$' -fuzz '^FuzzParse$$' -fuzztime $(FUZZTIME) -fuzzminimizetime 100x
	go test ./internal/snake/sharecode -run '^$$' -fuzz . -fuzztime $(FUZZTIME) -fuzzminimizetime 100x
	go test ./internal/netplay/relay -run '^$$' -fuzz . -fuzztime $(FUZZTIME) -fuzzminimizetime 100x
	go test ./internal/netplay/room -run '^$$' -fuzz . -fuzztime $(FUZZTIME) -fuzzminimizetime 100x

# Needs an idle machine, and the programs that .ci/run installs.
bench:
	go test -p 1 ./internal/... ./game/internal/sound -run '^$$' -bench . -benchmem
	go run ./internal/tools/measure windows stages idle loading editing browser endurance

# Needs an idle Linux machine, iproute2, and leave to make network namespaces.
network:
	go test ./internal/netplay/room -count=1 -run EveryEnd -games 1000
	go test ./internal/netplay/rollback -run '^$$' -bench .
	go run ./internal/tools/measure lines relay

balance:
	go run ./internal/tools/balance $(ARGS)

duels:
	go run ./internal/tools/duels $(ARGS)

# Sets the star times of the garden levels that are not released yet, and records their replays.
stars:
	go run ./internal/tools/stars $(ARGS)

# Has the solver fill a 30×30 board from each of a hundred seeds.
fills: build
	@for seed in $$(seq 100); do ./eaglesnake autoplay snake-free -board 30x30 -bot solver -seed $$seed; done | \
		awk -F '"steps":' '/"won"/ { won++ } { steps += $$2; if ($$2 + 0 > worst) worst = $$2 + 0 } \
		END { printf "won %d of %d, in a mean of %.0f steps and at most %d\n", won, NR, steps / NR, worst }'

# Records the proof that Expert can be finished untouched, for a revision that is still being tuned: make aces REVISION=3
aces: build
	@test -n "$(REVISION)" -a ! -d internal/korea/revisions/$(REVISION) || { echo "REVISION must name one that is not released"; exit 1; }
	mkdir -p internal/korea/campaign/testdata/revision$(REVISION)
	for craft in 1 2 3 4 5 6; do \
		./eaglesnake autoplay korea-campaign -revision $(REVISION) -seed $$((craft + 4)) -bot ace -difficulty expert -craft $$craft \
			-out internal/korea/campaign/testdata/revision$(REVISION)/ace-$$craft.esr || exit 1; \
	done

# How often, and how fast, Show me finds a way.
coaching:
	go test ./internal/coach -run Nineteen -v -mishaps 200

# What the bots make of each mission.
missions:
	go run ./internal/tools/missions

# Needs rsvg-convert and the League Spartan font.
assets:
	go run ./internal/tools/art
	rsvg-convert -w 1024 -o internal/tools/dist/files/icon.png assets/src/sprites/icon.svg

# Needs python3-fonttools and fonts-noto-cjk.
fonts:
	/usr/bin/python3 assets/src/fonts.py

# Measures the music. ARGS='-parts -out DIR NAME' goes into detail and writes WAV files.
music:
	go run ./internal/tools/music $(ARGS)

# Needs PulseAudio and an idle machine.
latency:
	SOUND_TIMING=1 go test ./game/internal/e2e -count=1 -v -run '^TestSoundTiming$$'

# Needs Xvfb.
screenshots:
	go run ./internal/tools/screenshots docs/screenshots

web:
	go run ./internal/tools/dist -web dist

PORT ?= 8080
serve: web
	go run ./internal/tools/serve -port $(PORT) dist/web

dist:
	go run ./internal/tools/dist dist

# Installs and plays the packages. Needs root, and the programs that docs/installing.md lists.
dist-check: dist
	xvfb-run -n 75 -a -s '-ac -noreset -screen 0 1280x800x24' \
		go test -tags distcheck -count=1 -v -timeout 30m -artifacts -outputdir "$(CURDIR)/dist" ./internal/tools/dist $(ARGS)

clean:
	rm -rf dist eaglesnake eaglesnake.exe
