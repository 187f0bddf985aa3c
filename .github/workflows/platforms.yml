# The golden scenes and the unit suites, with each system's own compiler. The full set of checks is .ci/run.
name: Platforms

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: Linux with gcc, os: ubuntu-latest }
          - { name: macOS with Apple clang, os: macos-latest }
          - { name: Windows with MSVC, os: windows-latest }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4

      - name: Golden scenes
        run: |
          cmake -S tests/portability -B build/golden -DCMAKE_BUILD_TYPE=Release -DPLAT_SUITES=OFF
          cmake --build build/golden --config Release
          ctest --test-dir build/golden -C Release --output-on-failure --no-tests=error

      - name: Install cmocka with the system's packages
        if: runner.os != 'Windows'
        run: sh tests/support/deps.sh

      - name: Install cmocka with vcpkg
        if: runner.os == 'Windows'
        run: |
          vcpkg install cmocka:x64-windows
          printf '%s\n' "CMAKE_TOOLCHAIN_FILE=$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" >>"$GITHUB_ENV"

      - name: Unit suites
        run: |
          cmake -S tests/portability -B build/suites -DCMAKE_BUILD_TYPE=Debug
          cmake --build build/suites --config Debug --parallel 4
          ctest --test-dir build/suites -C Debug --output-on-failure --no-tests=error

      - name: All other suites
        if: runner.os == 'Linux'
        run: make -j4 test
