<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>with-library</artifactId>
    <version>1</version>
  </parent>
  <artifactId>lamps</artifactId>

  <properties>
    <scenewire.library>true</scenewire.library>
  </properties>
</project>
