# shellcheck shell=sh disable=SC2034,SC2154 # it shares its variables with the launcher
# The launcher's part for a checkout: builds the jars whenever the sources have changed.

# By content, since file times say little after a copy or a change of branch.
checksum_of_sources() (
  cd "$home" && find pom.xml .mvn ./*/pom.xml ./*/src/main -type f -exec cksum {} + | LC_ALL=C sort | cksum
)

# A symbolic link is made atomically, and can name its owner.
take_lock() {
  if ! mkdir -p "$builds" 2>/dev/null || [ ! -w "$builds" ]; then
    fail "cannot build in $builds. Run it once as a user who may write there."
  fi
  waiting=
  until ln -s "$$" "$builds/lock" 2>/dev/null; do
    owner=$(readlink "$builds/lock") || { ln -s "$$" "$builds/lock" && break; } || [ -h "$builds/lock" ] || exit 2
    if [ -n "$owner" ] && { [ "$owner" = "$$" ] || { ! kill -0 "$owner" 2>/dev/null && [ ! -d "/proc/$owner" ]; }; }; then
      [ "$(readlink "$builds/lock")" != "$owner" ] || rm -f "$builds/lock"
    else
      [ -n "$waiting" ] || say "waiting for another pgverdict (process $owner) to finish building..."
      waiting=yes
      sleep 1
    fi
  done
  trap 'rm -f "$builds/lock"' EXIT
  trap 'exit 130' HUP INT TERM
}

drop_lock() {
  rm -f "$builds/lock"
  trap - EXIT HUP INT TERM
}

# Each build gets a folder of its own, so that a running window keeps its jars.
build_jars() {
  command -v mvn >/dev/null || fail "Maven is missing. Install it (Debian, Ubuntu: apt install maven; macOS: brew install maven)."
  say "building, as the sources are new or have changed..."
  made=$home/app/target/quick
  rm -rf "${made:?}/lib" "$made"/pgverdict-app-*.jar
  if ! (cd "$home" && mvn -B -q -Dquick -Dmaven.test.skip -Plauncher package) </dev/null >"$builds/build.log" 2>&1; then
    grep -F ERROR "$builds/build.log" | head -n 10 >&2
    fail "the build failed. It needs a full JDK and, the first time, the network. See $builds/build.log"
  fi
  # shellcheck disable=SC2012 # the names are our own, and only ls sorts by time everywhere
  ls -dt "$builds"/build-* 2>/dev/null | tail -n +2 | while IFS= read -r old; do rm -rf "$old"; done
  { cp "$made"/pgverdict-app-*.jar "$made/lib" && mkdir -p "$build" && mv "$made/lib" "$build/lib"; } || exit 2
}

use_checkout() {
  builds=$home/target/launcher
  sources=$(checksum_of_sources)
  build=$builds/build-${sources%%[!0-9]*}
  lib=$build/lib
  options=$home/packaging/java.options
  classpath="$lib/*"
  cache=$build
  if [ ! -d "$lib" ]; then
    check_java_version
    take_lock
    [ -d "$lib" ] || build_jars
    drop_lock
  fi
}
