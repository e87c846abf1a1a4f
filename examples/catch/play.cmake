# Plays half of a game, resumes it to a win, and verifies the recording.
execute_process(COMMAND ${PROGRAM} catch --autoplay --headless --ticks 900 --record catch.broadside
                        --screenshot catch.png COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${PROGRAM} resume catch.broadside --autoplay --headless
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${PROGRAM} verify catch.broadside OUTPUT_VARIABLE summary)
if(NOT summary MATCHES [["status":"won","score":20,.*"verified":true]])
  message(FATAL_ERROR "The example did not win and verify: ${summary}")
endif()
