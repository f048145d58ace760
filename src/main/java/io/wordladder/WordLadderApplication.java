package io.wordladder;

import io.wordladder.dictionary.Bundled;
import io.wordladder.dictionary.Dictionaries;
import io.wordladder.dictionary.DictionaryLoader;
import io.wordladder.settings.Settings;
import io.wordladder.web.admission.Capacity;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

/** Boot's error page is left out, because every error here is a problem detail. */
@SpringBootApplication(exclude = ErrorMvcAutoConfiguration.class, proxyBeanMethods = false)
@EnableConfigurationProperties(Settings.class)
public class WordLadderApplication {
    public static void main(String[] args) {
        // Virtual threads are not time-sliced. For each core, slow work may hold one carrier thread, and the
        // other is free for new requests.
        int carriers = 2 * Runtime.getRuntime().availableProcessors();
        System.getProperties().putIfAbsent("jdk.virtualThreadScheduler.parallelism", Integer.toString(carriers));
        // With virtual threads, a stalled upload holds no thread. But Tomcat waits for it inside synchronized, and
        // before JDK 24 that keeps a carrier thread. A few such uploads would then stop the whole service.
        boolean virtualThreadsAreSafe = Runtime.version().feature() >= 24;
        new SpringApplicationBuilder(WordLadderApplication.class)
                .properties("spring.threads.virtual.enabled=" + virtualThreadsAreSafe)
                .properties("server.tomcat.max-connections=" + Capacity.defaultMaxConnections())
                .run(args);
    }

    @Bean
    Bundled bundled(Capacity capacity) {
        SimpleAsyncTaskExecutor background = new SimpleAsyncTaskExecutor("dictionary-");
        background.setDaemon(true);
        return new Bundled(background, capacity::setAside);
    }

    @Bean
    Dictionaries dictionaries(Bundled bundled, Settings settings) {
        int wordLength = settings.limits().wordLength();
        return DictionaryLoader.load(bundled, settings.dictionaryFolder(), settings.dictionaries(), wordLength);
    }

    /**
     * The default list is indexed on another core while Spring starts. The port opens only after this has waited for
     * it.
     */
    @Bean
    SmartInitializingSingleton awaitDefaultDictionary(Dictionaries dictionaries) {
        return () -> dictionaries.require(Dictionaries.DEFAULT).words();
    }

    @Bean
    ApplicationRunner announceStart(Bundled bundled) {
        return arguments -> bundled.serviceHasStarted();
    }
}
