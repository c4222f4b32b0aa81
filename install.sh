#!/usr/bin/env bash
# Installs Balcão on a Debian or Ubuntu server. It is safe to run again. See docs/installing.md.
set -euo pipefail
shopt -s inherit_errexit
umask 022

readonly UNIT=/etc/systemd/system/balcao.service
readonly COMMAND=/usr/local/bin/balcao
readonly CADDYFILE=/etc/caddy/Caddyfile
readonly CADDY_SITE=/etc/caddy/balcao.caddy
readonly SQLITE_BINARY=node_modules/sqlite3/build/Release/node_sqlite3.node
readonly NEEDED_MB=1500
readonly DRACHTIO_IMAGE=docker.io/drachtio/drachtio-server:0.9.10
readonly VOICE_USER=balcao-voice
readonly VOICE_UNITS=(balcao-rtpengine.service balcao-drachtio.service)

# Clear of the ports that the distribution's own rtpengine service takes.
sip_port=5060 socket_port=5066 admin_port=9022 control_port=2227 audio_ports=20000-29999
units=/etc/systemd/system voice_config=/etc/balcao recordings=/var/spool/balcao-voice
wants_voice='' voice_address='' local_address='' engine='' has_voice_changed=''

action=install prefix='' home='' user='' manager='' domain='' release='' work=''
is_system='' is_embedded='' is_confirmed='' wants_own_node='' has_package_lists=''
from=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
node_mirror=${BALCAO_NODE_MIRROR:-https://nodejs.org/dist}
port=${BALCAO_PORT:-}
database_url=${BALCAO_DATABASE_URL:-}
# These go into config.json, which they would override for the commands run from here.
unset BALCAO_PORT BALCAO_DATABASE_URL

usage() {
  cat <<'END'
Usage: sudo ./install.sh [options]

  -y, --yes            ask nothing
  --from TARBALL       the release to install (default: the folder that this script is in)
  --domain NAME        serve https://NAME through Caddy
  --port NUMBER        where Balcão listens, on loopback (default: 3000)
  --embedded           use SQLite, and install no PostgreSQL
  --database-url URL   use an existing PostgreSQL; "-" reads a URL with a password from standard input
  --voice              also set up SIP calls: rtpengine, and drachtio-server in a container
  --voice-address IP   with --voice: the IPv4 address at which trunks and browsers reach this server
  --prefix DIR         keep everything in DIR and run as you: no system user, unit or global command
  --system             with --prefix: the usual system service, with its program in DIR
  --own-node           download Node 24 even if a suitable Node is installed
  --node-mirror URL    where Node comes from (default: https://nodejs.org/dist)
  --uninstall          remove the program and keep the data
END
}

say() { printf '%s\n' "$*" >&2; }
fail() { say "install.sh: $*" && exit 1; }
has() { command -v "$1" >/dev/null; }
is_root() { [[ $EUID == 0 ]]; }
has_systemd() { [[ -d /run/systemd/system ]]; }
is_installed() { [[ -f $prefix/installation.json && -e $prefix/current ]]; }
random_secret() { od -An -N24 -tx1 /dev/urandom | tr -d ' \n'; }
balcao() { "$prefix/bin/balcao" "$@"; }

# Options

read_options() {
  while (($#)); do
    case $1 in
      --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
      -y | --yes) is_confirmed=1 ;;
      --embedded) is_embedded=1 ;;
      --voice) wants_voice=1 ;;
      --system) is_system=1 ;;
      --own-node) wants_own_node=1 ;;
      --uninstall) action=uninstall ;;
      --stage) action=stage ;; # For "balcao upgrade": only prepare the release, and print its folder.
      -h | --help) usage && exit ;;
      --from | --domain | --port | --database-url | --prefix | --node-mirror | --voice-address)
        [[ -n ${2:-} && $2 != --* ]] || fail "$1 needs a value"
        take_value "$1" "$2"
        shift
        ;;
      *) fail "there is no option $1; see --help" ;;
    esac
    shift
  done
}

take_value() {
  case $1 in
    --from) from=$(realpath -m -- "$2") ;;
    --prefix) prefix=$(realpath -m -- "$2") ;;
    --domain) domain=${2,,} ;;
    --port) port=$2 ;;
    --voice-address) voice_address=$2 wants_voice=1 ;;
    --node-mirror) node_mirror=${2%/} ;;
    --database-url) take_database_url "$2" ;;
  esac
}

take_database_url() {
  [[ ! $1 =~ ://[^/@]*:[^/]*@|password= ]] ||
    fail 'other users can read a command line: pipe a URL with a password to "--database-url -"'
  database_url=$1
  [[ $1 == - ]] || return 0
  [[ ! -t 0 ]] || say 'Database URL (not shown):'
  read -rs database_url || [[ -n $database_url ]] || fail 'standard input had no database URL'
}

check_options() {
  [[ -e $from ]] || fail "$from does not exist"
  [[ -z $port ]] || { [[ $port =~ ^[1-9][0-9]{3,4}$ ]] && ((port >= 1024 && port <= 65535)); } ||
    fail '--port must be from 1024 to 65535'
  [[ -z $domain || $domain =~ ^([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+$ ]] ||
    fail '--domain must be a name such as desk.example.com'
  [[ -z $database_url || $database_url =~ ^postgres(ql)?:// ]] ||
    fail 'the database URL must start with postgres://'
  [[ -z $is_embedded || -z $database_url ]] || fail 'choose --embedded or a database URL, not both'
  [[ -z $domain || -n $is_system ]] || fail '--domain changes this host: with --prefix, add --system'
  [[ -z $voice_address ]] || is_ipv4 "$voice_address" ||
    fail '--voice-address must be an IPv4 address such as 203.0.113.7'
  [[ -z $wants_voice || -n $is_system ]] || fail '--voice changes this host: with --prefix, add --system'
  [[ -z $wants_voice || $manager == systemd ]] || fail '--voice needs systemd; docs/installing.md has what to run without it'
}

recorded() { sed -n "s/.*\"$1\": \"\([^\"]*\)\".*/\1/p" "$prefix/installation.json"; }

choose_layout() {
  [[ -n $prefix ]] || prefix=/opt/balcao is_system=1
  # It is written into a unit file and a script.
  [[ $prefix =~ ^(/[[:alnum:]._+-]+)+$ ]] || fail '--prefix may have only letters, digits and . _ + - /'
  if [[ -f $prefix/installation.json ]]; then
    is_system=''
    [[ $(recorded home) == "$prefix/data" ]] || is_system=1
  fi
  home=$prefix/data user=$(id -un) manager=pm2
  [[ -n $is_system ]] || return 0
  home=/var/lib/balcao user=balcao
  if has_systemd; then manager=systemd; fi
}

confirm() {
  [[ -z $is_confirmed ]] || return 0
  [[ -t 0 ]] || fail '--yes is required without a terminal'
  local answer
  read -rp "$1 (y/N) " answer
  [[ ${answer,,} =~ ^(y|yes|s|sim)$ ]] || fail 'nothing was changed'
}

# The host

nearest_existing() {
  local path=$1
  while [[ ! -e $path ]]; do path=$(dirname "$path"); done
  echo "$path"
}

# Root will run what is there, and the service must reach it from behind ProtectHome.
is_roots_alone() {
  local path
  path=$(readlink -f "$(nearest_existing "$1")")
  [[ ! $path =~ ^/(home|root)(/|$) ]] || return 1
  while [[ $path != / ]]; do
    [[ -n $(find "$path" -maxdepth 0 -user root -perm -001 ! -perm /022) ]] || return 1
    path=$(dirname "$path")
  done
}

check_rights() {
  if [[ -n $is_system ]]; then
    is_root || fail 'run it as root, with sudo, or give it a --prefix of your own'
    is_roots_alone "$prefix" || fail "$prefix must be a place that only root can change and all can read"
  fi
  [[ -w $(nearest_existing "$prefix") ]] || fail "you cannot write to $prefix"
  [[ ! -f $prefix/installation.json || -O $prefix/installation.json ]] ||
    fail "run it as $(stat -c %U "$prefix/installation.json"), who installed $prefix"
}

# Later runs and --uninstall delete things there by name.
check_prefix_is_ours() {
  [[ -d $prefix && ! -e $prefix/install.lock ]] || return 0
  [[ -z $(find "$prefix" -mindepth 1 -maxdepth 1 ! -name data ! -name lost+found) ]] ||
    fail "$prefix holds other files; give Balcão a folder of its own"
}

node_platform() {
  case $(uname -sm) in
    'Linux x86_64') echo linux-x64 ;;
    'Linux aarch64') echo linux-arm64 ;;
    *) fail "Balcão needs Linux on x86-64 or ARM64, and this is $(uname -sm)" ;;
  esac
}

check_host() {
  node_platform >/dev/null
  local free_mb memory_mb
  free_mb=$(df -Pm "$(nearest_existing "$prefix")" | awk 'NR == 2 { print $4 }')
  ((free_mb >= NEEDED_MB)) || fail "$prefix needs $NEEDED_MB MB free, and has $free_mb"
  memory_mb=$(awk '/^MemTotal/ { print int($2 / 1024) }' /proc/meminfo)
  ((memory_mb >= 1800)) || say "Warning: with $memory_mb MB of memory, building may fail. 2 GB is enough."
  is_root || is_installed || [[ -n $is_embedded$database_url || -d $home ]] ||
    fail 'installing PostgreSQL takes root: add --embedded or --database-url'
}

is_port_taken() { (: <>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }

check_ports() {
  # Where there is data, its settings name the port, and "balcao start" checks that one.
  if ! is_installed && [[ -n $port || ! -d $home ]] && is_port_taken "${port:-3000}"; then
    fail "another program listens on port ${port:-3000}; choose a free one with --port"
  fi
  if [[ -n $domain && ! -f $CADDYFILE ]] && { is_port_taken 80 || is_port_taken 443; }; then
    fail 'another web server has port 80 or 443: leave out --domain, and see docs/installing.md'
  fi
}

can_install_packages() { is_root && has apt-get; }

install_packages() {
  can_install_packages || fail "install these first: $*"
  say "Installing $*…"
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  [[ -n $has_package_lists ]] || quietly "${apt[@]}" update || say 'Warning: "apt-get update" failed.'
  has_package_lists=1
  quietly "${apt[@]}" install -y --no-install-recommends "$@" || fail "could not install $*"
}

# Shows a command's output only if it fails.
quietly() {
  "$@" >"$work/output" 2>&1 </dev/null && return
  tail -n 20 "$work/output" >&2
  return 1
}

install_ffmpeg() {
  if has ffmpeg; then return; fi
  if can_install_packages; then install_packages ffmpeg; else
    say 'Warning: ffmpeg is missing. Install it, or voice messages will not be converted.'
  fi
}

# Node

is_suitable_node() {
  [[ -x $1/bin/node && -x $1/bin/npm ]] || return 1
  [[ -z $is_system ]] || is_roots_alone "$1/bin/node" || return 1
  "$1/bin/node" -e 'const [a, b] = process.versions.node.split(".").map(Number);
    process.exit(a > 20 || (a === 20 && b >= 20) ? 0 : 1)' 2>/dev/null
}

fetch() { curl -fsSL --retry 2 --connect-timeout 20 -o "$2" "$1" || fail "could not download $1"; }

download_node() {
  has curl || install_packages curl ca-certificates
  local folder=$node_mirror/latest-v24.x line file
  fetch "$folder/SHASUMS256.txt" "$work/sums"
  line=$(grep -Em1 "^[0-9a-f]{64}  node-v24[0-9.]+-$(node_platform)\.tar\.gz$" "$work/sums") ||
    fail "$folder lists no Node 24 for this machine"
  file=${line##* }
  say "Downloading $file…"
  fetch "$folder/$file" "$work/$file"
  (cd "$work" && sha256sum --check --status <<<"$line") ||
    fail "$file does not match its checksum, and was not installed"
  unpack "$work/$file" "$work/node"
  is_suitable_node "$work/node" || fail "$file does not run on this system"
  [[ -d $prefix/${file%.tar.gz} ]] || mv "$work/node" "$prefix/${file%.tar.gz}"
  ln -sfn "${file%.tar.gz}" "$prefix/node"
}

provide_node() {
  local found=/nonexistent
  if has node; then found=$(dirname "$(dirname "$(readlink -f "$(command -v node)")")"); fi
  if [[ -n $wants_own_node ]]; then
    download_node
  elif ! is_suitable_node "$prefix/node"; then
    if is_suitable_node "$found"; then ln -sfn "$found" "$prefix/node"; else download_node; fi
  fi
}

# The release

unpack() {
  mkdir "$2"
  tar -xzf "$1" -C "$2" --strip-components=1 --no-same-owner --no-same-permissions 2>/dev/null ||
    fail "$1 is not a whole .tar.gz file"
}

# From a copy, so that the checkout gets no file of root's.
pack_folder() {
  say "Building a release from $from…"
  mkdir "$work/source"
  tar -C "$from" --exclude=./node_modules --exclude=./.git --exclude=./.dev -cf - . |
    tar -C "$work/source" --no-same-owner -xf -
  (
    cd "$work/source"
    if [[ ! -d appliance ]]; then
      quietly npm pkg delete scripts.prepare # An unpacked release, which is built already.
    elif [[ -d $from/node_modules/typescript ]]; then
      ln -s "$from/node_modules" node_modules
    else
      quietly npm ci --include=dev --ignore-scripts --no-audit
    fi && quietly npm pack --pack-destination "$work"
  ) || fail "could not build $from"
}

# The version, and a digest that tells two builds of it apart.
name_of() (
  cd "$1"
  local version digest
  version=$(node -p 'require("./package.json").version')
  [[ $version =~ ^[0-9][[:alnum:].+-]*$ ]] || fail "$from has no valid version"
  digest=$(find . -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
  echo "$version-${digest:0:10}"
)

sqlite_loads() { (cd "$1" && node -e 'require("sqlite3")') 2>/dev/null; }

# The driver uses Node-API, so one binary serves every Node.
reuse_sqlite() {
  local manifest=node_modules/sqlite3/package.json
  [[ -f $2/$SQLITE_BINARY ]] && cmp -s "$1/$manifest" "$2/$manifest" &&
    install -D "$2/$SQLITE_BINARY" "$1/$SQLITE_BINARY" && sqlite_loads "$1"
}

build_sqlite() {
  local node_root
  node_root=$(readlink -f "$prefix/node")
  say 'Preparing the SQLite driver. Where it has to be compiled, this takes a few minutes…'
  [[ ! -f $node_root/include/node/node_api.h ]] || export npm_config_nodedir=$node_root
  # A Node built on a shared libuv keeps that library's headers beside its own.
  [[ $node_root == /usr || ! -f $node_root/include/uv.h ]] || export CPLUS_INCLUDE_PATH=$node_root/include
  # A ready-made binary needs no compiler, so one is installed only if there is none that loads.
  if npm rebuild sqlite3 --prefix "$1" &>/dev/null && sqlite_loads "$1"; then return; fi
  { has c++ && has make && has python3; } || install_packages g++ make python3
  quietly env npm_config_build_from_source=true JOBS=max npm rebuild sqlite3 --prefix "$1" ||
    fail 'could not compile the SQLite driver'
}

install_dependencies() {
  cp "$1/dist/release-lock.json" "$1/package-lock.json"
  if cmp -s "$1/package-lock.json" "$prefix/current/package-lock.json" && sqlite_loads "$prefix/current"; then
    cp -al "$prefix/current/node_modules" "$1/"
    return
  fi
  say 'Installing the locked dependencies…'
  quietly npm ci --prefix "$1" --omit=dev --ignore-scripts --no-audit ||
    fail 'could not install the dependencies'
  rm -rf "$1/node_modules/typescript" # npm keeps it as an optional peer of i18next, which only its types use.
  reuse_sqlite "$1" "$prefix/current" || reuse_sqlite "$1" "$from" || build_sqlite "$1"
}

# Sets `release`. A folder appears under releases/ only once it is whole.
stage_release() {
  local tarball=$from draft=$work/release
  if [[ -d $from ]]; then
    [[ -f $from/package.json ]] || fail "$from has no Balcão in it; name a release with --from"
    pack_folder
    tarball=$(echo "$work"/*.tgz)
  fi
  unpack "$tarball" "$draft"
  [[ -f $draft/dist/cli/balcao.cjs && -f $draft/dist/release-lock.json ]] ||
    fail "$from is not a Balcão release"
  release=$prefix/releases/$(name_of "$draft")
  [[ ! -d $release ]] || return 0
  chmod -R u=rwX,go=rX "$draft"
  install_dependencies "$draft"
  quietly node "$draft/dist/cli/balcao.cjs" --version || fail "the release in $from does not run"
  mkdir -p "$prefix/releases"
  mv "$draft" "$release"
}

# The service

make_user_and_home() {
  if [[ -z $is_system ]]; then
    [[ -d $home ]] || mkdir -m 700 "$home"
    return
  fi
  id "$user" &>/dev/null ||
    useradd --system --user-group --home-dir "$home" --no-create-home --shell /usr/sbin/nologin "$user"
  [[ -d $home ]] || mkdir "$home"
  chown "$user:$user" "$home"
  chmod 700 "$home"
}

write_command() {
  printf '{ "manager": "%s", "user": "%s", "home": "%s" }\n' "$manager" "$user" "$home" \
    >"$prefix/installation.json"
  cat >"$work/balcao" <<END
#!/bin/sh
# The program finds its data folder, and the user to become, in installation.json.
PATH="$prefix/node/bin:\$PATH" exec "$prefix/node/bin/node" "$prefix/current/dist/cli/balcao.cjs" "\$@"
END
  install -D -m 755 "$work/balcao" "$prefix/bin/balcao"
  [[ -z $is_system ]] || ln -sfn "$prefix/bin/balcao" "$COMMAND"
}

write_unit() {
  [[ $manager == systemd ]] || return 0
  sed "s|/opt/balcao|$prefix|g" "$release/systemd/balcao.service" >"$UNIT"
  systemctl daemon-reload
  systemctl enable --quiet balcao.service
}

as_postgres() { (cd / && runuser -u postgres -- psql -qAtX -v ON_ERROR_STOP=1 "$@"); }

start_postgres() {
  compgen -G '/usr/lib/postgresql/*/bin/postgres' >/dev/null || install_packages postgresql
  if has_systemd; then systemctl enable --quiet --now postgresql; else quietly service postgresql start; fi
  for _ in {1..30}; do
    if as_postgres -c 'select 1' &>/dev/null; then return; fi
    sleep 1
  done
  fail 'PostgreSQL does not answer; see /var/log/postgresql'
}

# The password travels only through pipes, and ends up in config.json alone.
provision_postgres() {
  is_root || fail 'installing PostgreSQL takes root: add --embedded or --database-url'
  local name=balcao password
  [[ -n $is_system ]] || name=balcao_$(sha256sum <<<"$prefix" | cut -c1-8)
  password=$(random_secret)
  start_postgres
  say "Creating the database $name…"
  printf '%s\n' \
    'set log_statement = none; set log_min_error_statement = panic;' \
    "select 'create role $name' where not exists (select from pg_roles where rolname = '$name') \gexec" \
    "alter role $name login password '$password';" \
    "select 'create database $name owner $name template template0 encoding ''UTF8'' locale ''C.UTF-8'''" \
    "  where not exists (select from pg_database where datname = '$name') \gexec" \
    "revoke all on database $name from public;" | as_postgres
  database_url=postgres://$name:$password@127.0.0.1:$(as_postgres -c 'show port')/$name
}

# A later run never leaves the data behind in another database.
choose_database() {
  local saved
  saved=$(balcao config get database-url)
  if [[ -n $saved ]]; then
    [[ -z $is_embedded ]] || fail 'the data is in PostgreSQL: leave out --embedded'
  elif [[ -e $home/balcao.sqlite ]]; then
    [[ -z $database_url ]] || fail 'the data is in SQLite: "balcao db move" takes it to PostgreSQL'
  elif [[ -z $is_embedded$database_url ]]; then
    provision_postgres
  fi
  [[ -z $database_url ]] || printf %s "$database_url" | balcao config set database-url --stdin >/dev/null
}

save_settings() {
  [[ -z $port ]] || balcao config set port "$port" >/dev/null
  [[ -z $domain ]] || balcao config set public-url "https://$domain" >/dev/null
  port=$(balcao config get port)
  [[ $port =~ ^[0-9]+$ ]] || fail 'the saved port is not a number; give one with --port'
}

# HTTPS

reload_caddy() {
  if has_systemd; then systemctl reload-or-restart caddy; else
    say "There is no systemd here, so start or reload Caddy yourself, with $CADDYFILE."
  fi
}

set_up_caddy() {
  # A later run keeps the domain, and follows a change of port.
  [[ -n $domain || -z $is_system || ! -f $CADDY_SITE ]] || domain=$(sed -n '1s/ {$//p' "$CADDY_SITE")
  [[ -n $domain ]] || return 0
  has caddy || install_packages caddy
  printf '%s {\n\treverse_proxy 127.0.0.1:%s\n}\n' "$domain" "$port" >"$CADDY_SITE"
  grep -qxF "import $CADDY_SITE" "$CADDYFILE" || printf '\nimport %s\n' "$CADDY_SITE" >>"$CADDYFILE"
  if ! quietly caddy adapt --config "$CADDYFILE"; then
    forget_caddy_site
    fail "Caddy does not accept $domain beside what $CADDYFILE has, so that file is as it was"
  fi
  if has_systemd; then systemctl enable --quiet caddy; fi
  reload_caddy
}

forget_caddy_site() {
  sed -i "\|^import $CADDY_SITE\$|d" "$CADDYFILE"
  rm -f "$CADDY_SITE"
}

# Voice

is_ipv4() {
  local part='(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])'
  [[ $1 =~ ^($part\.){3}$part$ && $1 != 0.* ]]
}

is_private() {
  [[ $1 =~ ^(10|127|169\.254|192\.168|172\.(1[6-9]|2[0-9]|3[01])|100\.(6[4-9]|[7-9][0-9]|1[01][0-9]|12[0-7]))\. ]]
}

has_voice() { [[ -n $is_system && -f $units/balcao-drachtio.service ]]; }

check_voice_ports() {
  has ss || install_packages iproute2
  local port
  for port in "$sip_port" "$socket_port" "$admin_port" "$control_port"; do
    [[ -z $(ss -Hlntu "sport = :$port") ]] || fail "voice needs port $port, and another program has it"
  done
}

install_rtpengine() {
  if has rtpengine; then return; fi
  # The package would start a service of its own, which also changes the firewall.
  systemctl mask --quiet rtpengine-daemon.service
  install_packages rtpengine-daemon
}

pull_drachtio() {
  has podman || has docker || install_packages podman ca-certificates
  engine=$(command -v podman || command -v docker)
  if "$engine" image inspect "$DRACHTIO_IMAGE" &>/dev/null; then return; fi
  say "Downloading $DRACHTIO_IMAGE…"
  quietly "$engine" pull "$DRACHTIO_IMAGE" || fail "could not download $DRACHTIO_IMAGE"
}

# Whatever can fail for want of a port or a download, before the running server is touched.
prepare_voice() {
  if has_voice && [[ $manager == systemd ]]; then wants_voice=1; elif [[ -n $wants_voice ]]; then check_voice_ports; fi
  [[ -n $wants_voice ]] || return 0
  has ip || install_packages iproute2
  # This only reads the routing table: nothing is sent to that address.
  local_address=$(ip -4 route get 192.0.2.1 2>/dev/null | sed -n 's/.* src \([0-9.]*\).*/\1/p' || true)
  [[ -n $local_address ]] || fail 'voice needs an IPv4 address with a default route'
  install_rtpengine
  pull_drachtio
}

# The one given, now or before; or this host's own; or, behind NAT, the domain's.
choose_voice_address() {
  local saved=$voice_config/voice-address named=''
  [[ -z $voice_address ]] || echo "$voice_address" >"$saved"
  [[ ! -f $saved ]] || { voice_address=$(<"$saved") && return; }
  voice_address=$local_address
  is_private "$voice_address" || return 0
  [[ -z $domain ]] || named=$(getent ahostsv4 "$domain" | awk 'NR == 1 { print $1 }' || true)
  if is_ipv4 "$named" && ! is_private "$named"; then voice_address=$named; else
    say "Warning: calls will have audio only in the network of $local_address. Give the public address with --voice-address."
  fi
}

# Fills in one of the release's files with NAME VALUE pairs. Only builtins see them, so no command line does.
write_voice_file() {
  local path=$1 mode=$2 text
  text=$(<"$release/systemd/voice/${path##*/}")
  shift 2
  while (($#)); do text=${text//"@$1@"/"$2"} && shift 2; done
  [[ ! -f $path || $(<"$path") != "$text" ]] || return 0
  (umask 077 && printf '%s\n' "$text" >"$path.new")
  chown "root:$VOICE_USER" "$path.new"
  chmod "$mode" "$path.new"
  mv "$path.new" "$path"
  has_voice_changed=1
}

# rtpengine writes as its own user, and Balcão reads and deletes through the group.
make_voice_folders() {
  id "$VOICE_USER" &>/dev/null ||
    useradd --system --user-group --home-dir /nonexistent --no-create-home --shell /usr/sbin/nologin "$VOICE_USER"
  local folders=("$recordings" "$recordings"/{pcaps,metadata,tmp})
  mkdir -p "$voice_config" "${folders[@]}"
  # Both of those users can put a link there, which root must not follow.
  chown --no-dereference "$VOICE_USER:$user" "${folders[@]}"
  runuser -u "$VOICE_USER" -g "$user" -- chmod 2770 "${folders[@]}"
}

set_up_voice() {
  [[ -n $wants_voice ]] || return 0
  make_voice_folders
  choose_voice_address
  local secret interface=$local_address external=''
  secret=$(sed -n 's/.* secret="\([0-9a-f]\{48\}\)".*/\1/p' "$voice_config/drachtio.xml" 2>/dev/null || true)
  [[ -n $secret ]] || secret=$(random_secret)
  [[ $voice_address == "$local_address" ]] ||
    interface+="!$voice_address" external=" external-ip=\"$voice_address\""

  write_voice_file "$voice_config/rtpengine.conf" 644 INTERFACE "$interface" CONTROL_PORT "$control_port" \
    FIRST_AUDIO_PORT "${audio_ports%-*}" LAST_AUDIO_PORT "${audio_ports#*-}" RECORDINGS "$recordings"
  write_voice_file "$voice_config/drachtio.xml" 640 SECRET "$secret" ADMIN_PORT "$admin_port" \
    LOCAL "$local_address" EXTERNAL "$external" SIP_PORT "$sip_port" SOCKET_PORT "$socket_port"
  write_voice_file "$units/balcao-rtpengine.service" 644 CONFIG "$voice_config" RECORDINGS "$recordings"
  write_voice_file "$units/balcao-drachtio.service" 644 CONFIG "$voice_config" ENGINE "$engine" \
    IMAGE "$DRACHTIO_IMAGE" IDS "$(id -u "$VOICE_USER"):$(id -g "$VOICE_USER")"

  printf %s "$secret" | balcao config set drachtio-secret --stdin >/dev/null
  balcao config set drachtio-address "127.0.0.1:$admin_port" >/dev/null
  balcao config set drachtio-ws "127.0.0.1:$socket_port" >/dev/null
  balcao config set rtpengine-address "127.0.0.1:$control_port" >/dev/null
  balcao config set rtpengine-recordings "$recordings" >/dev/null

  systemctl daemon-reload
  systemctl enable --quiet "${VOICE_UNITS[@]}"
  systemctl "${has_voice_changed:+re}start" "${VOICE_UNITS[@]}"
}

# After Balcão has started, so that a fault here leaves the desk working.
check_voice() {
  [[ -n $wants_voice ]] || return 0
  for _ in {1..30}; do
    if [[ -n $(ss -Hlnt "sport = :$socket_port") && -n $(ss -Hlnu "sport = :$control_port") ]]; then
      echo "Voice is at $voice_address. In your firewall, open UDP $audio_ports to all, and UDP and TCP $sip_port to your trunks."
      return
    fi
    sleep 1
  done
  fail 'Balcão runs, but voice did not start; see "journalctl -u balcao-drachtio -u balcao-rtpengine"'
}

# The settings go too, or the next installation would look for services that are gone.
remove_voice() {
  has_voice || return 0
  local name
  for name in drachtio-{address,secret,ws} rtpengine-{address,recordings}; do
    if is_installed; then balcao config unset "$name" >/dev/null; fi
  done
  if has_systemd; then systemctl disable --quiet --now "${VOICE_UNITS[@]}"; fi
  rm -f "${VOICE_UNITS[@]/#/$units/}" "$voice_config"/{drachtio.xml,rtpengine.conf,voice-address}
  rmdir --ignore-fail-on-non-empty "$voice_config"
}

# What the script does

# Under the prefix, so that a finished folder is moved into place in one step.
open_workspace() {
  work=$(mktemp -d "$prefix/.work-XXXXXX")
  trap 'rm -rf "$work"' EXIT
  chmod 755 "$work"
}

# A process id rather than flock, which the programs started from here would inherit.
# The file stays, as the mark that the prefix is Balcão's.
take_lock() {
  local holder
  holder=$(cat "$prefix/install.lock" 2>/dev/null || true)
  if [[ -n $holder && $holder != "$$" && $holder != "$PPID" ]] && grep -qs install.sh "/proc/$holder/cmdline"; then
    fail "another install.sh is at work, as process $holder"
  fi
  echo $$ >"$prefix/install.lock"
}

put_release_in_service() {
  if ! is_installed; then
    ln -sfn "releases/${release##*/}" "$prefix/current"
  elif [[ ! $release -ef $prefix/current ]]; then
    local tarball=$from
    [[ ! -d $from ]] || tarball=$(echo "$work"/*.tgz)
    balcao upgrade --from "$tarball"
  fi
  # pm2 by itself may have the server, from before this host had systemd.
  if is_installed && [[ $(recorded manager) != "$manager" ]]; then balcao stop >/dev/null; fi
}

closing_notes() {
  local command=balcao
  [[ -n $is_system ]] || command=$prefix/bin/balcao
  echo
  [[ -n $domain ]] ||
    echo "It listens only on this host. From your computer: ssh -L $port:127.0.0.1:$port $(uname -n)"
  [[ $manager == systemd ]] ||
    echo "It runs under pm2 without systemd, so after a reboot run: $command start"
  [[ $user != root ]] || echo 'It runs as root. For a server in real use, leave out --prefix or add --system.'
  echo "Your data is in $home. To manage it, run: ${is_system:+sudo }$command"
}

run_install() {
  check_options
  check_rights
  check_prefix_is_ours
  check_host
  check_ports
  confirm "Install Balcão in $prefix, with its data in $home?"
  mkdir -p "$prefix"
  take_lock
  open_workspace
  provide_node
  PATH=$prefix/node/bin:$PATH
  install_ffmpeg
  prepare_voice
  stage_release
  make_user_and_home
  put_release_in_service
  write_command
  write_unit
  choose_database
  save_settings
  set_up_caddy
  set_up_voice
  say 'Starting, and checking its health…'
  balcao restart
  closing_notes
  check_voice
}

run_stage() {
  check_options
  is_installed || fail "Balcão is not installed in $prefix"
  open_workspace
  PATH=$prefix/node/bin:$PATH
  stage_release
  echo "$release"
}

remove_from_system() {
  remove_voice
  if [[ -f $UNIT ]]; then
    if has_systemd; then systemctl disable --quiet --now balcao.service; fi
    rm "$UNIT"
    if has_systemd; then systemctl daemon-reload; fi
  fi
  if [[ -f $CADDY_SITE ]]; then forget_caddy_site && reload_caddy; fi
  rm -f "$COMMAND"
}

run_uninstall() {
  [[ -e $prefix/install.lock ]] || { say "Balcão is not installed in $prefix." && return; }
  check_rights
  confirm "Remove Balcão from $prefix, keeping the data in $home?"
  take_lock
  if is_installed; then balcao stop >/dev/null; fi
  [[ -z $is_system ]] || remove_from_system
  rm -rf "${prefix:?}"/{bin,current,releases,node,node-v*,.work-*,installation.json,upgrade.pid,install.lock}
  rmdir --ignore-fail-on-non-empty "$prefix"
  echo "Balcão is removed. Its data is still in $home, and in its PostgreSQL database if it has one."
}

main() {
  read_options "$@"
  choose_layout
  case $action in
    install) run_install ;;
    stage) run_stage ;;
    uninstall) run_uninstall ;;
  esac
}

# Tests source this file, to run its parts with stand-ins for the host.
(return 0 2>/dev/null) || main "$@"
