<!-- No appender: NettyWatch collects the warnings, and fails the test that caused them. -->
<configuration>
  <!-- These warnings are meant, and HandshakeFloodTest reads them. -->
  <logger name="dev.scenewire.netty.Handshakes" additivity="false"/>
  <root level="WARN"/>
</configuration>
