# shellcheck shell=sh
# Read by ./four and ./check: finds the JDK and Maven, or says how to install them.

bin=${JAVA_HOME:+$JAVA_HOME/bin/}

missing() {
  printf '%s\n' >&2 \
    "Four in a Row needs $1. To install a JDK and Maven:" \
    "  Debian, Ubuntu   sudo apt install default-jdk maven" \
    "  Fedora           sudo dnf install java-latest-openjdk-devel maven" \
    "  macOS            brew install openjdk maven"
  exit 1
}

need_java() {
  command -v "${bin}java" >/dev/null || missing "Java 17 or later, and found none"
}

need_build_tools() {
  version=$("${bin}javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
  [ -n "$version" ] || missing "a JDK, version 17 or later, and found none"
  [ "$version" -ge 17 ] || missing "a JDK, version 17 or later, and found an older one"
  command -v mvn >/dev/null || missing "Maven, and found none"
}
