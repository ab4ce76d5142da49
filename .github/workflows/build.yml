name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # builds the packages, and releases nothing

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/dicepeer
          key: tools-${{ hashFiles('pyproject.toml', 'scripts/build-relay', 'packaging/*.py') }}
      - name: Allow network namespaces, which Ubuntu keeps from ordinary users
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/test --all

  test-others:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2022, macos-15] # the oldest macOS that the app claims
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1" # the tests read the project's files
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install --editable ".[dev]"
      - name: Run the tests that need no namespace, and a game over loopback
        run: python -m pytest --numprocesses auto -m "not network"

  linux:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-22.04 # a folder runs on no older glibc than the one that it is built on
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: packaging/build wheel
      - run: packaging/build deb
      - name: Install it and start it
        run: |
          sudo apt-get install --yes ./dist/*.deb xvfb
          xvfb-run .venv/bin/python -m tests.packaging.trial dicepeer
          xvfb-run .venv/bin/python -m tests.packaging.trial "$PWD/dist/dicepeer/dicepeer"
      - name: Pack the folder
        run: |
          version="$(dist/dicepeer/dicepeer --version)"
          tar --create --xz --file "dist/${version/ /-}-linux.tar.xz" --directory dist dicepeer
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/dicepeer[-_]*

  windows:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: windows-2022 # it comes with NSIS
    timeout-minutes: 30
    env:
      SIGNING: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
      - name: Take up the certificate
        if: env.SIGNING == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = "$env:RUNNER_TEMP\certificate.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $taken = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          "DICEPEER_SIGNING_IDENTITY=$($taken.Thumbprint)" >> $env:GITHUB_ENV
          $tools = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\10.*\x64"
          $tools[-1].FullName >> $env:GITHUB_PATH
      - run: PATH="$PATH:/c/Program Files (x86)/NSIS" packaging/build windows
      - name: Install it and start it
        shell: pwsh
        run: |
          Start-Process (Get-Item dist\*-setup.exe) /S -Wait
          .venv\Scripts\python -m tests.packaging.trial "$env:LOCALAPPDATA\Programs\dicepeer\dicepeer.exe"
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*-setup.exe

  macos:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: macos-15
    timeout-minutes: 60
    env:
      SIGNING: ${{ secrets.MACOS_CERTIFICATE != '' }}
      NOTARISING: ${{ secrets.APPLE_APP_PASSWORD != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - name: Get a Python whose libraries come with their licences
        run: |
          micromamba create --yes --prefix "$RUNNER_TEMP/python" --channel conda-forge python=3.12
          echo "PYTHON=$RUNNER_TEMP/python/bin/python" >>"$GITHUB_ENV"
      - name: Take up the certificate
        if: env.SIGNING == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db" key="$(uuidgen)" file="$RUNNER_TEMP/id.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security list-keychains -d user -s "$keychain" login.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$file"
          security import "$file" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          rm "$file"
          security set-key-partition-list -S apple-tool:,apple: -s -k "$key" "$keychain" >/dev/null
          echo "DICEPEER_SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
      - name: Take up the notary's credentials
        if: env.SIGNING == 'true' && env.NOTARISING == 'true'
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          xcrun notarytool store-credentials dicepeer \
            --apple-id "$APPLE_ID" --team-id "$TEAM" --password "$PASSWORD"
          echo "DICEPEER_NOTARY_PROFILE=dicepeer" >>"$GITHUB_ENV"
      - run: packaging/build macos
      - name: Open the image and start the app
        run: |
          hdiutil attach -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          .venv/bin/python -m tests.packaging.trial "$RUNNER_TEMP/image/dicepeer.app/Contents/MacOS/dicepeer"
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.dmg

  release:
    if: github.ref_type == 'tag'
    needs: [test-linux, test-others, linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: test -f "dicepeer-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - run: sha256sum dicepeer* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dicepeer* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
