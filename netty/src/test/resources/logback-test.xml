<!-- No appender: NettyWatch collects the warnings, and fails the test that caused them. -->
<configuration>
  <root level="WARN"/>
</configuration>
