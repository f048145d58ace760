<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>4.2.1</version>
    <relativePath/>
  </parent>

  <groupId>io.wordladder</groupId>
  <artifactId>word-ladder</artifactId>
  <version>3.0.0</version>
  <name>Word Ladder</name>
  <description>Finds the shortest word ladders, over HTTP.</description>

  <properties>
    <java.version>17</java.version>
    <!-- Newer patch releases than Spring Boot brings. Remove each once Boot has caught up. -->
    <jackson-2-bom.version>2.21.10</jackson-2-bom.version>
    <jackson-bom.version>3.1.10</jackson-bom.version>
    <logback.version>1.6.10</logback.version>
    <tomcat.version>11.0.30</tomcat.version>
    <!-- The newest Error Prone that runs on JDK 17. -->
    <error-prone.version>2.42.0</error-prone.version>
    <!-- A required field has Bean Validation's @NotNull, yet is null in a faulty request, so it is @Nullable too. -->
    <error-prone>-Xplugin:ErrorProne -Xep:MultipleNullnessAnnotations:OFF -XepExcludedPaths:.*/generated-test-sources/.*</error-prone>
    <nullness>-Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.wordladder</nullness>
    <!-- The profile thorough runs these tests too. -->
    <excludedGroups>long</excludedGroups>
    <jmh.version>1.37</jmh.version>
    <therapi.version>0.15.0</therapi.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-webmvc</artifactId>
      <exclusions>
        <!-- Its filter would look at every request. -->
        <exclusion>
          <groupId>org.apache.tomcat.embed</groupId>
          <artifactId>tomcat-embed-websocket</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-validation</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-actuator</artifactId>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-registry-prometheus</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.springdoc</groupId>
      <artifactId>springdoc-openapi-starter-webmvc-ui</artifactId>
      <version>3.2.0</version>
    </dependency>
    <dependency>
      <!-- With this, springdoc takes the descriptions of schemas and their fields from Javadoc. -->
      <groupId>com.github.therapi</groupId>
      <artifactId>therapi-runtime-javadoc</artifactId>
      <version>${therapi.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.20.0</version>
    </dependency>
    <dependency>
      <!-- Its Hunspell. This is the last version that runs on JDK 17. -->
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
      <version>9.12.3</version>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
    </dependency>
    <dependency>
      <!-- Its data decides what a letter is, and so a list's hash and puzzles. LanguageTest pins what must stay. -->
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>79.1</version>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.samskivert</groupId>
      <artifactId>jmustache</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>

    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-test</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <!-- Pinned: later versions print unrelated text into the test output. -->
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit6</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-core</artifactId>
      <version>1.5.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openapitools.openapidiff</groupId>
      <artifactId>openapi-diff-core</artifactId>
      <version>2.1.7</version>
      <scope>test</scope>
      <exclusions>
        <!-- springdoc brings the same classes, built for Jakarta. -->
        <exclusion>
          <groupId>io.swagger.core.v3</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <finalName>word-ladder</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs>
            <arg>-Xlint:all,-processing</arg>
            <arg>-Werror</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <version>${error-prone.version}</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.14.4</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${error-prone} ${nullness}</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.github.therapi</groupId>
                  <artifactId>therapi-runtime-javadoc-scribe</artifactId>
                  <version>${therapi.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${error-prone} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=io.wordladder</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- A small heap, so that a search whose memory is not linear fails its test. The tests end too soon to
               repay the optimising compiler. -->
          <argLine>-Xmx384m -XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
            </includes>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- The formatter wraps neither Javadoc nor texts, so this refuses a line that is too long. A row of a table
             in a test cannot be wrapped. -->
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <configuration>
          <sourceDirectories>src/main/java,src/test/java,src/bench/java,src/e2e/java</sourceDirectories>
          <checkstyleRules>
            <module name="Checker">
              <module name="LineLength">
                <property name="fileExtensions" value="java"/>
                <property name="max" value="120"/>
                <property name="ignorePattern" value="^(?!\s*(/?\*|//)).* \| "/>
              </module>
            </module>
          </checkstyleRules>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
        <executions>
          <execution>
            <!-- The version, for /actuator/info and the OpenAPI document. With no time, equal sources give equal jars. -->
            <id>build-info</id>
            <goals>
              <goal>build-info</goal>
            </goals>
            <configuration>
              <excludeInfoProperties>
                <property>time</property>
              </excludeInfoProperties>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <!-- The profiles bench and e2e build in folders of their own, and add nothing to the jar. -->
  <profiles>
    <!-- All tests, also the long ones, and each property test with all its cases. -->
    <profile>
      <id>thorough</id>
      <properties>
        <excludedGroups/>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <argLine>-Xmx384m -Dthorough=true</argLine>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- The image's jar, in which Spring has worked out its configuration ahead of time. -->
    <profile>
      <id>image</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.springframework.boot</groupId>
            <artifactId>spring-boot-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>process-aot</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Benchmarks and the fuzzer: compiles src/bench, and writes the class path that scripts/ uses. -->
    <profile>
      <id>bench</id>
      <dependencies>
        <dependency>
          <groupId>org.openjdk.jmh</groupId>
          <artifactId>jmh-core</artifactId>
          <version>${jmh.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <directory>target/bench</directory>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/src/test/java</root>
                    <root>${project.basedir}/src/bench/java</root>
                  </compileSourceRoots>
                  <annotationProcessorPaths combine.children="append">
                    <path>
                      <groupId>org.openjdk.jmh</groupId>
                      <artifactId>jmh-generator-annprocess</artifactId>
                      <version>${jmh.version}</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <outputFile>${project.build.directory}/classpath</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The browser and generated-client tests in src/e2e, against the service running at service.url. -->
    <profile>
      <id>e2e</id>
      <properties>
        <service.url>http://localhost:8080</service.url>
        <client.sources>${project.build.directory}/generated-test-sources/client</client.sources>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.seleniumhq.selenium</groupId>
          <artifactId>selenium-chrome-driver</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.seleniumhq.selenium</groupId>
          <artifactId>selenium-firefox-driver</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.apache.pdfbox</groupId>
          <artifactId>pdfbox</artifactId>
          <version>3.0.8</version>
          <scope>test</scope>
        </dependency>
        <!-- The generator's default Java client needs these two, and what they bring. -->
        <dependency>
          <groupId>com.squareup.okhttp3</groupId>
          <artifactId>logging-interceptor</artifactId>
          <version>4.12.0</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>io.gsonfire</groupId>
          <artifactId>gson-fire</artifactId>
          <version>1.9.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <directory>target/e2e</directory>
        <plugins>
          <plugin>
            <groupId>org.openapitools</groupId>
            <artifactId>openapi-generator-maven-plugin</artifactId>
            <version>7.27.0</version>
            <executions>
              <execution>
                <phase>generate-test-sources</phase>
                <goals>
                  <goal>generate</goal>
                </goals>
                <configuration>
                  <inputSpec>${service.url}/v3/api-docs</inputSpec>
                  <output>${client.sources}</output>
                  <generatorName>java</generatorName>
                  
                  <addCompileSourceRoot>false</addCompileSourceRoot>
                  <generateApiTests>false</generateApiTests>
                  <generateModelTests>false</generateModelTests>
                  <configOptions>
                    <useJakartaEe>true</useJakartaEe>
                    <openApiNullable>false</openApiNullable>
                  </configOptions>
                </configuration>
              </execution>
              <execution>
                <!-- For scripts/python_client.py. -->
                <id>python</id>
                <phase>generate-test-sources</phase>
                <goals>
                  <goal>generate</goal>
                </goals>
                <configuration>
                  <inputSpec>${service.url}/v3/api-docs</inputSpec>
                  <output>${project.build.directory}/python-client</output>
                  <generatorName>python</generatorName>
                  <addCompileSourceRoot>false</addCompileSourceRoot>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <!-- Apart from our own tests, since the generator's code does not pass the linter. -->
                <id>compile-client</id>
                <phase>process-test-sources</phase>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${client.sources}/src/main/java</root>
                  </compileSourceRoots>
                  <compilerArgs combine.self="override"/>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.basedir}/src/e2e/java</root>
                  </compileSourceRoots>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <service.url>${service.url}</service.url>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
