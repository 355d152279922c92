name: doomkit check
description: Check doomkit packs, and mark each fault on the line that caused it.

inputs:
  paths:
    description: Files, packs or folders of packs, one on each line.
    default: "."
  strict:
    description: Fail on warnings too.
    default: "false"
  balance:
    description: Playtest each mission that has a balance, and fail if the bots do not keep it.
    default: "false"
  args:
    description: Further options for doomkit check, such as --print, on one line or several.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.11"
        update-environment: false
    - name: Install doomkit
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/doomkit"
        export PATH="$RUNNER_TEMP/doomkit/bin:$RUNNER_TEMP/doomkit/Scripts:$PATH"
        python -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
    - name: Check
      shell: bash
      # Inputs come in as variables, so that no text in them is ever run.
      env:
        TARGETS: ${{ inputs.paths }}
        STRICT: ${{ inputs.strict }}
        BALANCE: ${{ inputs.balance }}
        ARGS: ${{ inputs.args }}
      run: |
        export PATH="$RUNNER_TEMP/doomkit/bin:$RUNNER_TEMP/doomkit/Scripts:$PATH"
        # With no delimiter, read takes every line, and then reports the end of its input.
        read -r -d '' -a options <<< "--format github ${ARGS//$'\r'/ }" || true
        if [ "$STRICT" = true ]; then options+=(--strict); fi
        if [ "$BALANCE" = true ]; then options+=(--balance); fi
        paths=()
        while read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "${TARGETS//$'\r'/}"
        doomkit check "${options[@]}" -- "${paths[@]}"
