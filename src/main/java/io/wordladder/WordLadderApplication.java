package io.wordladder;

import io.wordladder.dictionary.Dictionaries;
import io.wordladder.service.Settings;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration;
import org.springframework.context.annotation.Bean;

/** Boot's error page is left out, because every error here is a problem detail. */
@SpringBootApplication(exclude = ErrorMvcAutoConfiguration.class, proxyBeanMethods = false)
@EnableConfigurationProperties(Settings.class)
public class WordLadderApplication {

    public static void main(String[] args) {
        // Virtual threads are not time-sliced, and long work may hold one carrier thread for each core.
        int carriers = 2 * Runtime.getRuntime().availableProcessors();
        System.getProperties().putIfAbsent("jdk.virtualThreadScheduler.parallelism", Integer.toString(carriers));
        Dictionaries.prepareEnglish();
        SpringApplication.run(WordLadderApplication.class, args);
    }

    /** The port opens only after this, so a ready service has its dictionaries indexed. */
    @Bean
    Dictionaries dictionaries(Settings settings) {
        return new Dictionaries(settings.dictionaryFolder(), settings.limits().wordLength());
    }
}
