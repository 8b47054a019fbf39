version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gochecknoinits
    - gocritic
    - gocyclo
    - intrange
    - nilerr
    - predeclared
    - reassign
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        no-engine:
          files: ["${config-path}/internal/**", "!${config-path}/internal/tools/**"]
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: only game/ and internal/tools/ may use the engine
            - pkg: github.com/ebitengine
              desc: only game/ and internal/tools/ may use the engine
            - pkg: eaglesnake/game
              desc: the window depends on the rules, never the reverse
        pure-rules:
          files:
            - "${config-path}/internal/{collide,entity,fixed,input,sim,snake}/*.go"
            - "${config-path}/internal/korea/{bot,campaign,classic,shooter}/*.go"
            - "${config-path}/internal/snake/bot/**"
            - "!$test"
          deny:
            - {pkg: time, desc: rules count ticks and never read a clock}
            - {pkg: os, desc: rules touch nothing outside their own state}
            - {pkg: sync, desc: rules run on one goroutine}
    forbidigo:
      forbid:
        - pattern: ^float(32|64)$
          msg: rules are integer, because float results differ between processors
    gocyclo:
      min-complexity: 20
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path-except: ^internal/(collide|entity|fixed|input|korea|sim|snake)/
      - linters: [forbidigo]
        path: _test\.go$ # a test may check the integers against floats

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
