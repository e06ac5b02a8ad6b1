<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>with-library</artifactId>
    <version>1</version>
  </parent>
  <artifactId>motto</artifactId>

  <properties>
    <scenewire.library>true</scenewire.library>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.scenewire</groupId>
      <artifactId>scenewire-generator</artifactId>
      <version>@project.version@</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
