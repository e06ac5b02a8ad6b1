<!-- Tests that care about the log attach their own appender. -->
<configuration>
  <root level="info"/>
</configuration>
