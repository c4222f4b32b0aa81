import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { eventually } from './eventually.ts';
import { freePort } from './postgres.ts';
import { freeUdpPort, LOOPBACK, runProgram } from './voice-servers.ts';

export const SIP_PASSWORD = 'senha-do-ramal';

const MODULES = 'tls tm sl rr pv textops siputils usrloc registrar auth xhttp websocket nathelper';

/** Every account has one password. Calls to numbers of eight digits or more need it, and go to `outside`. */
const configOf = ({ folder, port, wssPort, outside }) => `
children=1
tcp_children=1
log_stderror=yes
auto_aliases=no
enable_tls=yes
tcp_accept_no_cl=yes
listen=udp:${LOOPBACK}:${port}
listen=tls:${LOOPBACK}:${wssPort}
alias=${LOOPBACK}
${MODULES.split(' ')
  .map((name) => `loadmodule "${name}.so"`)
  .join('\n')}
modparam("tls", "tls_method", "TLSv1.2+")
modparam("tls", "certificate", "${folder}/cert.pem")
modparam("tls", "private_key", "${folder}/key.pem")
modparam("nathelper|registrar", "received_avp", "$avp(received)")
request_route {
  if (proto == WSS && is_method("REGISTER")) fix_nated_register();
  else if (proto == WSS && is_present_hf("Contact")) add_contact_alias();
  if (is_method("CANCEL")) { if (t_check_trans()) t_relay(); exit; }
  if (has_totag()) {
    if (loose_route()) { if ($du == $null) handle_ruri_alias(); t_relay(); }
    else if (t_check_trans()) t_relay();
    exit;
  }
  if (is_method("REGISTER")) {
    if (!pv_www_authenticate("$td", "${SIP_PASSWORD}", "0")) { www_challenge("$td", "1"); exit; }
    save("location");
    exit;
  }
  if (proto == WSS) record_route();
  if ($rU =~ "^[0-9]{8,}$") {
    if (!pv_proxy_authenticate("$fd", "${SIP_PASSWORD}", "0")) { proxy_challenge("$fd", "1"); exit; }
    $du = "sip:${LOOPBACK}:${outside ?? port}";
  } else if (!lookup("location")) { sl_send_reply("404", "Not Found"); exit; }
  t_relay();
}
onreply_route {
  if (proto == WSS && is_present_hf("Contact")) add_contact_alias();
}
event_route[xhttp:request] {
  set_reply_no_connect();
  if ($hu == "/ws" && ws_handle_handshake()) exit;
  xhttp_reply("404", "Not Found", "", "");
}
`;

/** Kamailio as a carrier's registrar over UDP, and as a PBX for browsers over a secure WebSocket. */
export async function startKamailio(outside?) {
  const [port, wssPort] = [await freeUdpPort(), await freePort()];
  const run = runProgram('kamailio', (folder) => {
    const request =
      'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -days 2 -subj /CN=127.0.0.1';
    execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
    writeFileSync(join(folder, 'kamailio.cfg'), configOf({ folder, port, wssPort, outside }));
    return ['-DD', '-E', '-m', 32, '-M', 8, '-f', join(folder, 'kamailio.cfg'), '-Y', folder];
  });
  await eventually(() => {
    if (run.child.exitCode !== null) throw new Error(`Kamailio did not start: ${run.output}`);
    const socket = connect(wssPort, LOOPBACK);
    return new Promise((resolve) =>
      socket.on('connect', () => resolve(socket.destroy())).on('error', () => resolve(false)),
    );
  }, 'Kamailio');
  return Object.assign(run, { port, wssPort });
}
