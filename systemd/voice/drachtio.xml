<!-- The installer writes this file each time it runs, and keeps the secret. -->
<drachtio>
  <!-- drachtio obeys a connection that gave no secret too, so this must stay on loopback. -->
  <admin port="@ADMIN_PORT@" secret="@SECRET@">127.0.0.1</admin>
  <sip>
    <contacts>
      <contact@EXTERNAL@>sip:@LOCAL@:@SIP_PORT@;transport=udp,tcp</contact>
      <!-- Balcão carries the browsers' sockets here. -->
      <contact>sip:127.0.0.1:@SOCKET_PORT@;transport=ws</contact>
    </contacts>
  </sip>
  <cdrs>false</cdrs>
  <logging>
    <console/>
    <sofia-loglevel>1</sofia-loglevel>
    <!-- From "info" up, it logs secrets and whole SIP messages. -->
    <loglevel>warning</loglevel>
  </logging>
</drachtio>
