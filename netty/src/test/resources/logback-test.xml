<!-- No appender: NettyWatch collects the warnings, and fails the test that caused them. -->
<configuration>
  <!-- These warnings are meant, and HandshakeFloodTest and LastMessagesTest read them. -->
  <logger name="dev.scenewire.netty.internal.accept.PendingHandshakes" additivity="false"/>
  <logger name="dev.scenewire.netty.internal.connection.GracefulClose" additivity="false"/>
  <root level="WARN"/>
</configuration>
