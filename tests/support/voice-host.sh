# Runs the voice steps of install.sh under the folder $HOST, with stand-ins for all that would
# change the machine. Each stand-in notes its command line in $HOST/calls.
# shellcheck shell=bash disable=all
source "$CHECKOUT/install.sh"

note() { echo "$*" >>"$HOST/calls"; }
has() { [[ $1 == ip || $1 == ss || -e $HOST/$1 ]]; }
has_systemd() { true; }
is_installed() { true; }
install_packages() { note install "$@" && touch "$HOST/${1%-daemon}"; }
systemctl() { note systemctl "$@" && if [[ $1 == *start ]]; then touch "$HOST/started"; fi; }
useradd() { note useradd "${@: -1}" && touch "$HOST/user"; }
id() { [[ $1 == -un ]] && echo root || { [[ -e $HOST/user ]] && echo 990; }; }
chown() { note chown "$@"; }
runuser() { "${@:6}"; }
ip() { echo "192.0.2.1 via 10.0.0.1 dev eth0 src $ADDRESS uid 0"; }
getent() { echo "$NAMED STREAM $2"; }
ss() { if [[ -e $HOST/started || $2 == *:${TAKEN:-} ]]; then echo LISTEN; fi; }
podman() {
  note podman "$@"
  if [[ $1 == pull ]]; then [[ -z ${OFFLINE:-} ]] && touch "$HOST/image"; else [[ -e $HOST/image ]]; fi
}
balcao() {
  note balcao "$@"
  if [[ ${4:-} == --stdin ]]; then cat >"$HOST/$3"; fi
}

units=$HOST/units voice_config=$HOST/etc recordings=$HOST/spool
mkdir -p "$units"
read_options --prefix "$HOST/opt" --system "$@"
choose_layout
check_options
release=$CHECKOUT work=$HOST
if [[ $action == uninstall ]]; then remove_voice; else
  prepare_voice
  set_up_voice
  check_voice
fi
