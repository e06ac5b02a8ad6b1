<!-- No appender: NettyWatch collects the warnings, and fails the test that caused them. -->
<configuration>
  <!-- These warnings are meant, and HandshakeFloodTest and LastMessagesTest read them. -->
  <logger name="dev.scenewire.netty.Handshakes" additivity="false"/>
  <logger name="dev.scenewire.netty.Linger" additivity="false"/>
  <root level="WARN"/>
</configuration>
