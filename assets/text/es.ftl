# Model-translated from en.ftl. No native speaker has checked it.

app-name = Overfit Lab
language-name = Español
number-decimal = ,
number-thousands = {"\u202F"}
number-grouped-from = 5
percent = { $value }{"\u202F"}%
one-of = { $index } de { $all }

## Views and charts

views = Vistas
view-fit = Ajuste
view-models = Modelos
view-bias-variance = Sesgo y varianza
view-cross-validation = Validación cruzada
view-learning-curve = Curva de aprendizaje
view-early-stopping = Parada temprana
view-double-descent = Doble descenso
view-play = Jugar
chart-data = Datos
charts = Gráficos
training = entrenamiento
training-brief = entren.
validation = validación
test = prueba
true-curve = curva real
model = modelo
noise = ruido
best = mejor
pinned = fijado
gap = la brecha
too-simple = muy simple
too-flexible = muy flexible
no-points-here = más allá de los puntos
earlier-fits = ajustes anteriores
invitation = Arrastra este punto
on-log-scale = { $unit }, escala log.
miss-size = error { $size }
tip-point = x { $x } · y { $y } · error { $miss }
selected = Seleccionado: un punto de { $set }, { $place }.
tip-errors = { $at }: entren. { $train } · validación { $validation }
training-error = Error de entren.
validation-error = Error de validación
training-mse = MSE de entrenamiento
validation-mse = MSE de validación
status-verdict = { $model }. Error de entrenamiento { $train }, error de validación { $validation }: el modelo { $verdict }. { $headline }
status = { $model }. Error de entrenamiento { $train }, error de validación { $validation }. { $headline }
status-training = { $model }. Error de entrenamiento { $train }. { $headline }
claim-working = Calculando…
why-working = El resultado aparecerá en un momento.
claim-held-back = ¿Tú qué crees?
why-held-back = La lección se guarda el veredicto por ahora.

## Buttons

new-data = Otros datos
new-split = Otro reparto
reset = Reiniciar
undo = Deshacer
redo = Rehacer
play = Reproducir la animación
pause = Pausa
pin = Fijar y comparar
unpin = Soltar
more-settings = Más opciones…
fewer-settings = Menos opciones
menu = Menú
close = Cerrar
dismiss = Aceptar
copy = Copiar
copied = Copiado.
full-screen = Pantalla completa
lower = Bajar: { $setting }
raise = Subir: { $setting }
select-point = Elegir un punto
add-point = Añadir un punto
remove = Quitar
move-left = Mover el punto a la izquierda
move-right = Mover el punto a la derecha
move-up = Subir el punto
move-down = Bajar el punto
too-many-edits = El laboratorio guarda como máximo { $most } puntos editados. Se borran con Otros datos o Reiniciar.
tap-outside = Solo caben puntos dentro del rango de los datos. “{ $setting }” muestra más que eso.

## Settings

setting-degree = Grado
setting-family = Tipo de modelo
setting-freedom = Libertad
setting-leaves = Hojas
setting-trees = Árboles
setting-rounds = Rondas
setting-neighbours = Vecinos
setting-lambda = Penalización λ
setting-penalty = Tipo de penalización
setting-points = Puntos de entren.
setting-noise = Ruido
setting-curve = Curva real
setting-holdout = Filas reservadas
setting-rows = Filas de entrenamiento
setting-split = Qué filas se reservan
setting-nines = Códigos como −999
setting-extend = Ver más allá
setting-add = Un toque añade
setting-chart = Gráfico de error
setting-parts = Gráfico de sesgo y varianza
setting-scale = Eje del error
setting-error = Medida del error
setting-grid = Ajustes lado a lado
setting-constraint = El círculo y el rombo
setting-probe = Explicar la predicción en
setting-size = Tamaño de la imagen
setting-at = Posición
setting-speed = Velocidad
setting-folds = Pliegues k
setting-compare = Mostrar
setting-open-test = Abrir la prueba
setting-model = Modelo
setting-width = Unidades ocultas
setting-rate = Tasa de aprendizaje
setting-optimiser = Optimizador
setting-decay = Decaimiento de pesos
setting-dropout = Dropout
setting-jitter = Aumento: ruido en x
setting-stop-early = Parar antes
setting-patience = Paciencia
setting-theme = Tema
setting-lang = Idioma
setting-text-size = Tamaño del texto
text-sample = Así será el texto.
setting-reduce-motion = Menos movimiento
answer-key-switch = Ficha con soluciones
setting-sheet = Hoja
setting-x = Columna de x
setting-y = Columna de y
setting-decimal = Separador decimal
setting-dates = Orden de la fecha
penalty-ridge = Ridge (L2)
penalty-lasso = Lasso (L1)
family-polynomial = Polinomio
family-spline = Spline
family-neighbours = Vecinos
family-tree = Árbol
family-forest = Bosque
family-boosting = Boosting
curve-sine = Seno
curve-line = Recta
curve-cubic = Cúbica
curve-step = Escalón
curve-runge = Runge
curve-sine-noisy = una onda con ruido
curve-line-noisy = una recta con ruido
curve-cubic-noisy = una cúbica con ruido
curve-step-noisy = un escalón con ruido
curve-runge-noisy = un pico con ruido
curve-sine-plain = una onda
curve-line-plain = una recta
curve-cubic-plain = una cúbica
curve-step-plain = un escalón
curve-runge-plain = un pico
add-training = Añadir ● entren.
add-validation = ○ validación
chart-degree = por { $knob }
chart-lambda = por λ
chart-trees = por árboles
parts-bars = Barras
parts-lines = Líneas
parts-lambda = por λ
scale-auto = Auto
scale-log = Log
scale-linear = Lineal
error-rmse = RMSE
error-mse = MSE
compare-curve = Errores
compare-map = En detalle
compare-trials = 100 muestras
model-network = Red neuronal
model-polynomial = Polinomio
optimiser-adam = Adam
optimiser-sgd = SGD
theme-light = Claro
theme-dark = Oscuro
theme-contrast = Contraste
decimal-point = Punto: 1,234.5
decimal-comma = Coma: 1.234,5
dates-day-first = Día primero
dates-month-first = Mes primero
split-random = Al azar
split-last = Las de mayor x
nines-missing = Descartar
nines-keep = Usar como datos
setting-unknown = “{ $name }” no es una opción.
setting-near-miss = “{ $name }” no es una opción. ¿Querías decir “{ $meant }”?
setting-refused = No se puede usar “{ $value }” en { $name }: admite { $allowed }.
allowed-choice = uno de estos valores: { $names }
allowed-list = cualquiera de estos valores, separados por comas: { $names }
allowed-whole = un número entero de { $low } a { $high }
allowed-number = un número de { $low } a { $high }
allowed-from = un número a partir de { $low }, como 0.01
allowed-switch = true o false
allowed-text = { $name ->
        [site] una dirección que empiece por https:// o http://
        [game] una partida en curso, como la escribe Compartir
        [pin] los ajustes de hasta cuatro modelos, como degree:1,lambda:0;degree:12
        [size] un ancho y un alto de 200 a 4096 píxeles, como 1200x800
        [looks] miradas al conjunto de prueba, como las escribe Compartir
       *[edits] ediciones como las escribe Compartir, por ejemplo t3_0.5_1.2
    }

## Fit

polynomial-title = Curva de grado { $value } ajustada a { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
polynomial-knob = grado
polynomial-named = grado { $value }
polynomial-best = el grado { $value }
polynomial-heading = Grado { $value }
polynomial-picked = Un polinomio
polynomial-in-full = { $name }
spline-title = Spline de { $value } grados de libertad ajustado a { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
spline-knob = nivel de libertad
spline-named = libertad { $value }
spline-best = la libertad { $value }
spline-heading = Spline de libertad { $value }
spline-picked = Un spline
spline-in-full = spline, { $name }
neighbours-title = { $value ->
        [one] El más cercano
       *[other] Media de los { $value } más cercanos
    } de { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
neighbours-knob = número de vecinos
neighbours-named = { $value ->
        [one] 1 vecino
       *[other] { $value } vecinos
    }
neighbours-best = { $value ->
        [one] 1 vecino
       *[other] { $value } vecinos
    }
neighbours-heading = { $value ->
        [one] 1 vecino
       *[other] { $value } vecinos
    }
neighbours-picked = Vecinos cercanos
neighbours-in-full = { $name }
tree-title = Árbol de { $value ->
        [one] 1 hoja
       *[other] hasta { $value } hojas
    } ajustado a { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
tree-knob = número de hojas
tree-named = { $value ->
        [one] 1 hoja
       *[other] { $value } hojas
    }
tree-best = { $value ->
        [one] 1 hoja
       *[other] { $value } hojas
    }
tree-heading = Árbol de { $value ->
        [one] 1 hoja
       *[other] { $value } hojas
    }
tree-picked = Un árbol
tree-in-full = árbol, { $name }
forest-title = Bosque con { $value ->
        [one] 1 hoja
       *[other] hasta { $value } hojas
    } por árbol, ajustado a { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
forest-knob = número de hojas
forest-named = { $value ->
        [one] 1 hoja
       *[other] { $value } hojas
    }
forest-best = { $value ->
        [one] 1 hoja
       *[other] { $value } hojas
    }
forest-heading = Bosque con { $value ->
        [one] 1 hoja
       *[other] { $value } hojas
    } por árbol
forest-picked = Un bosque
forest-in-full = bosque de { $trees }, { $name }
boosting-title = { $value ->
        [one] 1 ronda
       *[other] { $value } rondas
    } de boosting sobre { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
boosting-knob = número de rondas
boosting-named = { $value ->
        [one] 1 ronda
       *[other] { $value } rondas
    }
boosting-best = { $value ->
        [one] 1 ronda
       *[other] { $value } rondas
    }
boosting-heading = { $value ->
        [one] 1 ronda
       *[other] { $value } rondas
    } de boosting
boosting-picked = Boosting
boosting-in-full = boosting, { $name }
lambda-knob = penalización λ
trees-knob = número de árboles
count-of-trees = { $trees ->
        [one] 1 árbol
       *[other] { $trees } árboles
    }
named-with-lambda = { $name } con λ = { $lambda }
named-lasso = { $name } (lasso)
fitted-to = sobre
title-by-knob = Error por { $knob }
title-weights = Pesos
title-weight-paths = Pesos por λ
title-grid = Los mismos puntos, ajustados de varias formas
title-constraint = Los dos pesos del grado 2
two-weights = w₁ = { $first }; w₂ = { $second }
no-two-weights = Estos puntos no deciden dos pesos.
equal-error = igual error de entrenamiento
within-the-limit = pesos dentro del límite
no-penalty = λ = 0
title-nearest = Los puntos más cercanos
mean-of-nearest = { $count ->
        [one] el más cercano vale
       *[other] la media de { $count } es
    } { $value }
title-pulls = El tirón de cada punto
pulls-on = sobre la predicción en { $x }
title-splits = Los cortes del árbol
leaf-predicts = esta hoja predice { $value }
title-trees = Los árboles
each-tree = cada árbol
their-mean = la media de todos
title-still-missed = Lo que aún falla
next-tree = próximo árbol, sumado × { $rate }
largest-weight = máximo { $size }
squeezed-scale = escala comprimida
weights-left = activos: { $left } de { $all }
constant-free = w₀ no se penaliza
equation-in-x = Los pesos del gráfico son de las potencias de u, donde { $u }.
equation-in-days = Aquí x cuenta días desde 1970-01-01. Los pesos del gráfico son de las potencias de u, donde { $u }.
equation-in-u = Aquí { $u }.
equation-too-fine = Los pesos de esta curva se cancelan con demasiada finura para redondearlos. Copiar fórmula la da exacta.
u-from-x = u = (x { $shift }) / { $half }
u-between = u va de −1 en { $first } a 1 en { $last }
copy-formula = Copiar fórmula (x en la celda A2)
claim-good = Buen ajuste
claim-overfit = Sobreajusta
claim-underfit = Subajusta
claim-slightly-overfit = Sobreajusta un poco
claim-slightly-underfit = Subajusta un poco
claim-too-few-to-tell = Faltan puntos para saberlo
claim-memorised = Los ha memorizado
claim-no-better-than-average = No supera a la media
verdict-word-good = ajusta bien
verdict-word-overfit = sobreajusta
verdict-word-underfit = subajusta
verdict-word-none = no tiene veredicto
claim-no-verdict = Sin veredicto
claim-no-curve = Aún no hay curva
best-unpenalised = { $name } sin λ
compared-ratio = En puntos nuevos falla { $ratio } veces lo que { $best }.
compared-percent = En puntos nuevos falla un { $percent }{"\u202F"}% más que { $best }.
compared-exact = Falla en puntos nuevos que { $best } acierta de lleno.
why-noise = Ha aprendido el ruido. { $compared }
why-too-close = Se pega demasiado a sus puntos. { $compared }
why-too-free = Es demasiado flexible para estos puntos. { $compared }
why-too-simple = Es demasiado rígida para el patrón. { $compared }
why-too-flat = La penalización la ha aplanado. { $compared }
why-no-better-than-average = En puntos nuevos, ninguna curva supera con claridad la media de y: ninguna cuenta como buena.
why-too-few-to-tell = Falla un { $percent }{"\u202F"}% más que { $best }, pero con solo { $count } puntos puede ser azar.
why-memorised = Ha memorizado sus puntos, y { $count } de validación son pocos para saber si eso perjudica.
why-exact = Acierta de lleno los puntos de validación, aunque nunca los vio.
why-best = Nada en el gráfico predice mejor. Al ser el mejor de muchos, su error puede ser optimista.
why-best-and-lucky = Nada en el gráfico lo supera. Es el mejor de muchos, y por suerte baja del ruido, { $noise }.
why-cannot-tell = Falla un { $percent }{"\u202F"}% más que { $best }, pero { $count } puntos no los distinguen.
why-between-dates = { $why } Probado solo entre { $kind ->
        [times] horas
       *[dates] fechas
    } conocidas.
why-near-best = En puntos nuevos falla como mucho un { $within }{"\u202F"}% más que el mejor, que es { $best }.
why-negligible = Sus errores en puntos nuevos son diminutos frente a la dispersión de y.
why-at-noise = Ha llegado al nivel de ruido, { $noise }, y solo baja de él por suerte.
why-no-points = No hay puntos de entrenamiento. Toca el gráfico para añadir algunos o pulsa Reiniciar.
why-one-point = Un punto de entrenamiento solo fija una altura. Añade otro para darle dirección a la curva.
why-one-x = Todos los puntos de entrenamiento tienen la misma x, así que solo se puede ajustar su media. Mueve uno a un lado.
why-no-validation = No hay puntos de validación, así que nada indica cómo le va al ajuste con puntos nuevos.
why-few-validation = Para juzgar un ajuste hacen falta al menos { $needed } puntos de validación, y { $count ->
        [one] solo hay uno
       *[other] solo hay { $count }
    }.
why-few-different = Para juzgar un ajuste hacen falta al menos { $needed } puntos de validación. Sin contar las copias, { $count ->
        [one] solo hay uno
       *[other] solo hay { $count }
    }.
use-points = Probar con { $count } puntos
use-all-rows = Entrenar con todas las filas
hold-out-more = Reservar más filas
test-forwards = Probar en las últimas filas
keep-codes = Conservar los códigos
drop-codes = Descartar los códigos
note-undecided = Hay más pesos que valores distintos de x, así que los datos ya no deciden los pesos. De las curvas que ajustan igual de bien, esta tiene los más pequeños.
note-own-model = El doble descenso necesita más pesos que puntos, así que esta vista usa el polinomio en vez de “{ $family }”.
note-not-trained = “{ $family }” se ajusta de una vez, así que no hay entrenamiento que parar antes. Esta vista entrena otro modelo.
switch-family = Cambiar a { $family }
back-to-fit = Verlo en Ajuste
note-bagging = Cada árbol crece sobre su propia muestra bootstrap. Con tan pocas entradas entre las que elegir, un bosque es lo mismo que el bagging.
note-few-points = Con solo { $count } puntos de entrenamiento, lo que cuesta memorizar puede ser demasiado poco para verse.
note-sampled = Esta vista usa una muestra al azar: { $train } puntos de entrenamiento y { $validation } de validación.
note-well-spread = Esta vista usa { $train } puntos de entrenamiento bien repartidos y { $validation } de validación. Con más, los ajustes se quedarían sin cifras.
note-split = De las filas, { $train } son para entrenar, { $validation } para validar y { $test } quedan selladas como prueba.
note-split-last = Se reservan las filas de mayor x, así que estos son los errores al predecir hacia delante.
note-rows = Solo se usan { $count } de las filas de entrenamiento.
note-copies = { $count ->
        [one] 1 fila es copia de otra
       *[other] { $count } filas son copias de otras
    }. Las copias quedan en un mismo conjunto y pliegue, así que ningún ajuste se juzga con una fila que ya vio.
note-codes-missing = { $count ->
        [one] Se descarta 1 fila: tiene
       *[other] Se descartan { $count } filas: tienen
    } un valor como { $example }, que parece un código de “sin dato”.
note-codes-kept = { $count ->
        [one] Se ajusta 1 fila aunque tiene
       *[other] Se ajustan { $count } filas aunque tienen
    } un valor como { $example }, que parece un código de “sin dato”.
note-raw-weights = En potencias de x, este ajuste necesita más cifras de las que guarda una computadora, así que raw_weights es null. Usa formula.
note-sample = Los reajustes usan una muestra al azar de { $count } puntos de entrenamiento.
note-thinned = Todos los puntos cuentan en el ajuste y en los errores, pero solo se dibujan { $drawn } de cada conjunto.
note-thinned-locked = Todas las filas cuentan en el ajuste y en los errores, pero solo se dibujan { $drawn } de cada conjunto, y no se pueden editar.
details = Detalles
objective-ridge = Ridge minimiza Σ(y − ŷ)² + λ·Σw², sin contar w₀. Aquí eso es { $misses } + { $penalty } = { $total }.
objective-lasso = Lasso minimiza Σ(y − ŷ)² + λ·Σ|w|, sin contar w₀. Aquí eso es { $misses } + { $penalty } = { $total }.
condition = El número de condición de X es { $x }, y el de X′X es { $squared }. Cada potencia de diez puede costar una de las 16 cifras de una computadora, así que el laboratorio nunca forma X′X para las ecuaciones normales: usa QR.

## Models

models-picked = Seis tipos de modelo
title-models = Seis tipos de modelo, cada uno en su mejor punto
title-by-training = Error de validación
training-error-falling = error de entrenamiento (más flexible →)
each-best = el mejor de cada uno
lowest-error = Menor validación
highest-error = Mayor validación
lowest = mínimo
highest = máximo
open-in-fit = { $family }, { $name }: { $errors }
claim-clear-winner = Un claro ganador
why-clear-winner = Uno supera con claridad a los demás: { $name }, con { $lowest }. El siguiente da { $next }.
claim-no-clear-winner = Sin ganador claro
why-no-clear-winner = En estos { $count } puntos de validación ningún modelo supera con claridad a todos. Sus errores van de { $lowest } a { $highest }.
why-some-behind = En estos { $count } puntos ninguno supera con claridad a todos, pero { $behind ->
        [one] el error más alto es claramente peor
       *[other] los { $behind } errores más altos son claramente peores
    } que el mínimo.
why-all-tie = En la práctica los seis empatan, con un error de validación de cerca de { $lowest }.
note-each-at-its-best = La flexibilidad de cada uno se eligió con estos puntos de validación, así que los seis errores pueden ser optimistas.
note-at-the-last-step = Su mejor paso es el último que se probó, así que quizá podría mejorar: { $families }.
tap-to-open = Toca un modelo para abrirlo en Ajuste.
both-errors = { $unit }: ● entren. ○ validación

## Bias and variance

title-redraws = { $model }: ajuste a { $count ->
        [one] 1 sorteo
       *[other] { $count } sorteos
    } del ruido
title-bootstrap = { $model }: ajuste a { $count ->
        [one] 1 remuestreo
       *[other] { $count } remuestreos
    }
title-decomposition = Error cuadrático esperado por { $knob }
title-variance = Varianza por { $knob }
refits = Reajustes a la vista
bias = sesgo
bias-squared = Sesgo²
variance = Varianza
noise-squared = Ruido²
sum-of-parts = Suma
average-fit = ajuste medio
one-refit = cada reajuste
one-deviation = dispersión (±1 σ)
lowest-sum = mínimo { $total }
tip-parts = sesgo² { $bias } · varianza { $variance }
claim-balanced = Buen equilibrio
why-balanced = Sesgo², varianza y ruido² suman { $total }. La suma mínima es { $least }, en { $best }.
why-both-negligible = Tanto el sesgo como la varianza son diminutos frente a la dispersión de y.
claim-high-variance = Varianza alta
why-high-variance = Cada sorteo del ruido sacude la curva. La suma es { $total }; la mínima es { $least }, en { $best }.
claim-high-bias = Sesgo alto
why-high-bias = Hasta el ajuste medio se aleja de la curva real. La suma es { $total }; la mínima es { $least }, en { $best }.
claim-spread = Cuánto oscila
why-spread = Los reajustes se apartan de su media cerca de { $size }. Sin una curva real, no se puede medir el sesgo.
why-wild-spread = Donde hay pocas filas, algunos reajustes se disparan: se apartan cerca de { $size }. Aquí no se puede medir el sesgo.
note-exact = Los números son exactos. Las x de entrenamiento no se mueven; solo se vuelve a sortear el ruido.
note-simulated = No hay fórmula para este modelo, así que los números se simulan con { $count } sorteos del ruido.
note-bootstrap = La dispersión sale de { $count } reajustes bootstrap: los puntos de entrenamiento, sorteados de nuevo con reemplazo.
note-edited-x-only = Aquí solo importa la x de un punto editado, porque cada y se vuelve a sortear en torno a la curva real.

## Cross-validation

title-fold = { $model }: reajuste sin el pliegue { $fold }
title-forward-fold = { $model }: ajuste a los puntos anteriores al pliegue { $fold }
later-points = aún sin ver
title-folds = Error de cada pliegue
title-scores = { $score } por { $knob }
title-single-splits = Particiones sueltas
each-split = cada una de { $count }
one-standard-error = ±1 EE
simplest-within = el más simple a 1 EE
best-at-lambda = el mejor: λ = { $lambda }
title-picks = Qué { $knob } se elige
title-outcomes = Error en datos nuevos
score = Media de pliegues
score-absolute = Error absoluto medio
test-error = Error de prueba
sealed = sellado
choose-for-me = Elige por mí
held-out = apartados
held-out-fold = Pliegue apartado
folds-in-turn = { $count } turnos, uno por fila. Cada uno ajusta los pliegues llenos y se evalúa en el hueco.
folds-forwards = { $count } turnos, uno por fila. Cada uno ajusta lo anterior y se evalúa en el pliegue hueco.
all-points = ninguno
mean = media { $value }
mean-so-far = media parcial { $value }
median = mediana { $value }
map-key = { $least } → { $most } o más
this-model = este modelo
tip-cell = { $name }: { $score }
one-split = una partición
k-fold = { $folds } pliegues
claim-not-chosen = Los pliegues eligen otro
claim-nearly-chosen = Cerca del mejor
why-not-chosen = En los puntos apartados por turnos, su error es { $score }. El mejor, { $best }, da { $least }.
claim-chosen = El que eligen los pliegues
why-chosen = Nada en el gráfico baja de { $least }. En puntos nuevos puede dar más o menos: lo dirá el conjunto de prueba.
claim-final-score = Nota final
why-final-score = En { $count } puntos de prueba que no influyeron en el ajuste ni en la elección, el error es { $error }.
claim-no-longer-honest = Ya no es imparcial
why-no-longer-honest = La prueba ya ha juzgado { $others ->
        [one] otro ajuste
       *[other] otros { $others } ajustes
    }. Elegir tras mirar es ajustarse a ella, y esta nota puede ser optimista.
why-no-test = No se ha reservado ninguna fila, así que no hay conjunto de prueba.
claim-trials = ¿Una partición o k pliegues?
why-trials = Error mediano en datos nuevos: una partición { $split_median }; { $folds } pliegues { $folds_median }. El peor décimo empieza en { $split_worst_tenth } y { $folds_worst_tenth }.
why-few-for-trials = Para comparar hacen falta al menos { $needed } puntos de entrenamiento.
note-trials = En cada una de { $trials } muestras nuevas de { $points } puntos, ambos métodos eligen un { $knob }, y ese modelo se reajusta con todos los puntos.
note-trials-halves = Cada uno de los { $trials } ensayos elige un { $knob } con { $points } puntos de entrenamiento tomados al azar, y se evalúa con otros.
note-trials-forwards = Cada uno de los { $trials } ensayos elige un { $knob } con { $points } puntos de entrenamiento al azar, y se evalúa con el último décimo, que ninguno ve.
note-forward-folds = Cada pliegue se predice solo con los puntos anteriores, así que el primer tramo nunca se aparta.
note-leave-one-out = Con un punto en cada pliegue, el resultado es un error absoluto medio, no un RMSE.
note-some-folds = Hay tantos pliegues que solo se evalúan { $count }, tomados al azar.
note-folds-undecided = Al apartar un pliegue quedan más pesos que puntos, así que los datos ya no deciden los pesos. Se usan los más pequeños que ajustan.

## Learning curve

title-by-points = Error según los puntos de entrenamiento
points-used = Puntos usados
band = mediana y 10–90{"\u202F"}%
claim-more-data-helps = Más datos ayudarán
why-variance-fades = El error típico es { $here } con { $few } puntos y { $there } con { $many }. Más puntos estabilizan el ajuste.
why-penalty-fades = El error típico es { $here } con { $few } puntos y { $there } con { $many }. Más puntos lo estabilizan y diluyen λ.
why-bias-fades = El error típico es { $here } con { $few } puntos y { $there } con { $many }. Con más puntos sigue mejor el patrón.
why-more-rows = En promedio, el error de validación baja de { $here } con { $few } filas a { $there } con las { $many }.
why-last-doubling = Pasar de { $few } filas a { $many } llevó el error medio de { $here } a { $there }. Cada vez se suele ganar menos.
claim-more-data-will-not-help = Más datos no ayudarán
why-bias-stays = El error típico es { $here } con { $few } puntos y aún { $there } con { $many }. Lo que supera al ruido es sesgo.
why-variance-stays = El error típico es { $here } con { $few } puntos y aún { $there } con { $many }. Promedia muy pocos para quitarles el ruido.
why-near-noise = El error típico es { $here } con { $few } puntos y { $there } con { $many }, cerca del nivel de ruido, { $noise }.
why-rows-level = El error medio es { $here } con { $few } filas y { $there } con { $many }: estas filas indican poco que ganar.
claim-nothing-to-gain = No queda nada que ganar
why-nothing-to-gain = Con { $few } puntos el error típico es { $here }, diminuto frente a la dispersión de y.
mean-of-orders = media de { $count } órdenes
note-validation-size = En esta vista, el conjunto de validación tiene { $count } puntos.
note-band = Las bandas, las líneas finas y el error típico del titular salen de { $count } muestras nuevas.
note-row-orders = Las líneas gruesas toman las filas en un solo orden. El titular se basa en el error medio de validación de { $count } órdenes al azar.

## Early stopping

title-network = Red de { $width } unidades ocultas en la época { $epoch }
network-picked = Una red neuronal
title-network-weights = La red
thicker-is-larger = más grueso: más peso
prediction = predicción
title-descent = Grado { $degree } por descenso de gradiente, época { $epoch }
epoch = Época
unit-epoch = época
unit-round = ronda
exact-solution = solución exacta
pinned-run = fijado: { $settings } (fina: entren.)
patience-ends = fin de la paciencia
try-rate = Probar una tasa de { $rate }
claim-untrained = Aún sin entrenar
why-untrained = Estos son los pesos iniciales. Pulsa ▶ para entrenarlos.
why-no-rounds = Antes de la primera ronda predice la media simple. Pulsa ▶ para sumar árboles.
claim-still-learning = Aún aprende
why-still-learning = El error de validación ha bajado: en la { $unit } { $halfway } rondaba { $then }.
why-learning-to-the-end = Acaba sin que el error de validación se haya estabilizado. En la { $unit } { $halfway } rondaba { $then }.
claim-level = Cerca de su mínimo
why-level = El error de validación ronda { $now }. El mínimo hasta ahora es { $least }, en la { $unit } { $best }.
why-no-progress = Por ahora ajusta los puntos de entrenamiento casi como una recta plana, o peor.
claim-memorising = Memoriza
why-memorising = Desde la { $unit } { $best } el error de entrenamiento ha bajado, pero el de validación ha subido de { $least } a cerca de { $now }.
claim-unsettled = Por encima de su mínimo
why-unsettled = El error de validación ronda { $now }, frente a { $least } en la { $unit } { $best }. Puede ser un vaivén.
claim-rate-too-high = La tasa es demasiado alta
why-rate-too-high = Con una tasa de { $rate }, los pasos se pasan de largo. El error de entrenamiento ha llegado a { $peak }.
claim-stopped-too-soon = Paró sin aprender
why-stopped-too-soon = El mejor error de validación llegó en la { $unit } { $best }, antes de que el entrenamiento superara con claridad una recta plana.
claim-stopped-early = Paró antes
why-stopped-early = La paciencia se agotó en la { $unit } { $epoch }, y vuelve el modelo de la { $unit } { $best }. El error de validación es { $least }.
claim-ran-to-the-end = Llegó al final
why-ran-to-the-end = La paciencia no se agotó. Se conserva el modelo de la mejor { $unit }, la { $best }: el error de validación es { $least }.
claim-diverged = Se ha disparado
why-diverged = Con una tasa de { $rate }, cada paso se pasa más que el anterior, así que se detuvo en la época { $epoch }.
note-exact-solution = La solución exacta de ridge tiene un error de entrenamiento de { $train } y uno de validación de { $validation }.

## Double descent

title-legendre = Coeficientes de Legendre
threshold = pesos = puntos
threshold-of-x = pesos = x distintas
legendre-ridge = Ridge sobre los coeficientes de Legendre
without-lambda = validación sin λ
a-little-lambda = Un poco de λ
claim-first-descent = El primer descenso
why-first-descent = Más pesos aún ayudan. El error de validación ha bajado de { $then } en el grado { $earlier } a { $now }.
claim-climbing = En subida
why-climbing = Con más pesos, el error de validación ha subido de { $then } en el grado { $earlier } a { $now }.
claim-before-threshold = Antes del umbral
why-before-threshold = Aún hay menos pesos que puntos. El error de validación es { $now }; el grado { $best } tiene { $least }.
claim-hits-them-all = En el umbral
why-hits-them-all = Con { $weights } pesos para { $weights } x distintas, solo una curva pasa por todos. El error de validación es { $now }.
claim-shared-x = En el umbral
why-shared-x = Ninguna curva pasa por puntos con la misma x. Esta pasa por su media en las { $weights } x. El error de validación es { $now }.
claim-second-descent = El segundo descenso
why-second-descent = De las curvas que ajustan igual, se toma la menor. El error ha bajado de { $then } en el grado { $earlier } a { $now }.
claim-past-threshold = Pasado el umbral
why-past-threshold = Muchas curvas ajustan igual de bien, y se toma la menor. El error de validación es { $now }; el grado { $best } tiene { $least }.
why-worse-past-threshold = Muchas curvas ajustan igual de bien, pero hasta la menor tiene error de validación { $now }. En el umbral era { $spike }.
claim-with-penalty = Con penalización
why-with-penalty = Con tantos pesos como puntos, el error de validación es { $spike } con esta λ, y { $without } sin ella.
why-only-with-penalty = El error de validación es { $now }. Sin λ, el ajuste en el umbral se queda sin cifras.
claim-out-of-digits = Sin cifras
why-out-of-digits = Las x están tan juntas que este ajuste sería error de redondeo, así que no se dibuja. Sepáralas o sube λ.
note-out-of-digits = Los grados cuyo ajuste sería error de redondeo quedan en blanco.
note-legendre = La base decide el segundo descenso. Aquí, “la menor” es la de menores coeficientes de Legendre; con simples potencias de x, el error no vuelve a bajar.
note-legendre-penalty = Aquí λ penaliza los coeficientes de Legendre, salvo la constante.

## Play

title-park = Visitantes del parque a lo largo del día
round = Ronda
total-score = Tus puntos
counts = conteos de ayer
hidden-counts = otros días
real-pattern = el patrón real
your-curve = tu curva
draw-hint = Dibuja aquí tu curva, de izquierda a derecha
claim-draw-it = Dibújala
why-draw-it = Cada punto es un conteo de ayer, algo desviado por el azar. Dibuja la curva que esperas para otros días.
claim-tune-it = Ajústala
why-tune-it = Haz que la curva siga el patrón real del día, sin perseguir cada punto.
claim-revealing = Llegan los otros días…
why-raining = ¿Caen cerca de tu curva?
bendiness = Flexibilidad
calm = Calma
shape-help = O toca por donde debe pasar la curva, o dale forma con estos botones:
shape-left = Mover el tirador a la izquierda
shape-right = Mover el tirador a la derecha
shape-up = Subir la curva en el tirador
shape-down = Bajar la curva en el tirador
reveal = ¡A ver!
clear = Borrar
next-round = Otra ronda
play-again = Jugar otra vez
you = Tú
straight-line = Línea recta
joined-dots = Unir los puntos
computer = La máquina
points-won = { $score ->
        [one] 1 punto
       *[other] { $score } puntos
    }
why-found-the-pattern = ¡Encontraste el patrón! Fallaste por unos { $yours } visitantes, y lo mejor posible era { $best }.
why-chased-luck = Perseguiste el azar de ayer. En otros días fallaste por unos { $yours } visitantes; se podía llegar a { $best }.
why-missed-the-pattern = Se te escapó parte del patrón y fallaste por unos { $yours } visitantes; se podía llegar a { $best }.
why-strayed = Pasaste cerca de los puntos, pero te desviaste lejos de ellos: fallaste por unos { $yours } visitantes; se podía llegar a { $best }.
game-over = Esa fue la última ronda. Ganaste { $total } de { $most } puntos.

## Data

data = Datos
open-table = Abrir un archivo…
open-table-how = O suelta aquí un archivo, o pega una tabla: CSV, TSV, texto, xlsx, xls u ods. Nunca sale de este dispositivo.
open-table-paste = CSV, TSV, texto, xlsx, xls u ods. También puedes pegar una tabla. Nunca sale de este dispositivo.
preview = Tu tabla
pasted = tabla pegada
use-table = Usar estos datos
column-number = Columna { $number }
reading = Leyendo…
search = Buscar por nombre o número
names-found = Se muestran { $listed } de { $all }.
columns-taken = x es “{ $x }” e y es “{ $y }”. Filas usadas: { $used }; omitidas: { $left }.
remark-summary-rows = { $count ->
        [one] La última fila se descarta por ser
       *[other] Las últimas { $count } filas se descartan por ser
    } un resumen de las anteriores.
remark-row-names = A la cabecera le falta un nombre, así que la primera columna se toma como nombres de fila.
remark-unnamed-columns = La cabecera no da nombre a { $count ->
        [one] la última columna
       *[other] las últimas { $count } columnas
    }.
remark-sideways = La tabla está de lado, así que cada línea se toma como una columna.
in-file = { $file }: { $cause }
at-line = línea { $line }: { $cause }
data-not-here = El archivo de datos “{ $file }” no viene en este enlace. Ábrelo desde Datos.
data-generated = Puntos inventados
data-real = Datos reales
data-co2-story = CO₂ en Mauna Loa, 1959–2001: una subida constante. Mira más allá de los datos para ver por dónde cree cada polinomio que seguirá.
data-co2-name = el CO₂ de Mauna Loa
data-co2-credit = Datos: Keeling y Whorf (2004), Scripps Institution of Oceanography; medias anuales.
data-engel-story = Los 235 hogares belgas de Engel, 1857: los más ricos gastan más en comida, y uno es mucho más rico que el resto.
data-engel-name = los hogares de Engel
data-engel-credit = Datos: Ernst Engel, según Koenker y Bassett (1982).
data-nile-story = El Nilo en Asuán, 1871–1970: su caudal cae una vez, hacia 1898. El resto es ruido que un modelo flexible perseguirá.
data-nile-name = el caudal del Nilo
data-nile-credit = Datos: según G. W. Cobb (1978).
data-okun-story = La ley de Okun en EE. UU., 1959–2009: en un trimestre de fuerte crecimiento baja el paro. Es casi una recta, con mucho ruido que sobreajustar.
data-okun-name = crecimiento y empleo
data-okun-credit = Datos: Banco de la Reserva Federal de San Luis (FRED) y Oficina de Estadísticas Laborales de EE. UU.
data-sunspots-story = Manchas solares, 1700–2008: un ciclo de 11 años que ningún polinomio de aquí puede seguir.
data-sunspots-name = las manchas solares
data-sunspots-credit = Datos: National Geophysical Data Center de EE. UU.
column-year = año
column-co2 = CO₂ (ppm)
column-income = ingresos (francos)
column-food = gasto en comida (francos)
column-flow = caudal anual (10⁸ m³)
column-growth = crecimiento trimestral del PIB real (%)
column-jobless = cambio del paro (puntos)
column-sunspots = número de manchas

## Share

share = Compartir
copy-link = Copiar enlace
copy-command = Copiar comando
show-qr = Código QR
scan = Escanéalo para abrir esta pantalla
too-long-for-qr = Este enlace es demasiado largo para un código QR que una clase pueda escanear.
no-site = Este comando abre la misma pantalla. Un enlace y un código QR necesitan la versión web del laboratorio: su manual explica cómo publicarla.
link-data-too-large = “{ $file }” no cabe en un enlace. Envía también el archivo: el enlace no lo incluye.
link-holds-data = Este enlace contiene tus datos de “{ $file }”. Quien tenga el enlace podrá leerlos.
link-lesson-too-large = La lección no cabe en un enlace. Envía también su archivo.
link-damaged = Este enlace está dañado, así que no se pueden abrir sus datos, ediciones ni archivo de lección. Puede que se haya cortado o cambiado.
save-picture = Guardar una imagen
charts-alone = La vista entera, o solo los gráficos que elijas:
whole-view = Vista entera
usual-size = Tamaño usual
figure-data = Datos
figure-grid = Cuadrícula
figure-errors = Errores
figure-weights = Pesos
figure-constraint = Límites
figure-inside = Por dentro
figure-splits = Particiones
figure-map = Mapa
figure-folds = Pliegues
figure-picks = Elecciones
figure-outcomes = Resultados
take-away = Llévatelo
save-svg = SVG
save-png = PNG
save-pdf = PDF
save-gif = GIF animado
save-csv = Los puntos y el ajuste, en CSV
save-html = Una página web para imprimir
save-handout = Una ficha para imprimir
save-py = Guardar
saved = Se ha guardado { $file }.
python = Un script de Python
python-title = Hecho con Overfit Lab. Necesita { $needs }.
python-u = Los modelos trabajan en u, que es x reescalada para ir de -1 a 1.
python-dates = x cuenta días desde 1970-01-01.
python-times = x es una hora, en días.
python-predicts = Para predecir en otras x, escríbelas tras el nombre del script, o llama a predict(x).
python-trained = Los pesos que alcanzó el entrenamiento del laboratorio en la época en pantalla.
answer-key = Soluciones
one-solution = Una solución: { $settings }.
export-unknown = No se puede escribir un archivo “.{ $extension }”. El nombre debe terminar en una de estas extensiones: { $names }.
no-such-chart = Con estos ajustes, esta vista no tiene el gráfico “{ $name }”. Tiene { $names }.
export-failed = La exportación falló: { $cause }
cannot-read = No se puede leer “{ $file }”: { $cause }
file-changed = El archivo ha cambiado desde que se abrió, y este es aún su contenido anterior. Ábrelo de nuevo para ver el cambio.
cannot-write = No se puede escribir “{ $file }”: { $cause }
would-overwrite = “{ $file }” es el archivo que el laboratorio tenía que leer. Elige otro nombre.
read-only = “{ $file }” es de solo lectura. Elige otro nombre.
not-a-file = “{ $file }” existe y no es un archivo normal. Elige otro nombre.
tools-unavailable = No se pudo cargar la parte del laboratorio que lee y escribe archivos. Revisa la conexión e inténtalo de nuevo.

## Lessons

lessons = Lecciones
lesson-overfitting = El sobreajuste, paso a paso: de 10 a 15 minutos.
lesson-models = Seis tipos de modelo, y cómo leer dos curvas de error: unos 10 minutos.
lesson-interview = Práctica de entrevista: siete preguntas, cada una con su demostración.
open-lesson = Abrir una lección…
open-lesson-how = Los docentes pueden escribir las suyas. El manual explica cómo.
step-of = Paso { $step } de { $steps }
next = Siguiente
back = Atrás
skip = Saltar
finish = Terminar
show-answer = Ver la respuesta
see-options = Ver las opciones ▼
show-me = Muéstramelo
restore-step = Restaurar el paso
leave-lesson = Salir de la lección
strayed = El laboratorio ha cambiado, y puede que este texto ya no lo describa.
task-done = Hecho.
task-impossible = Con estos puntos, la tarea de este paso no tiene solución. Pide otros datos o sáltala.
summary = Tus respuestas
summary-total = Aciertos: { $right } de { $all }, con los datos n.º { $seed }.
summary-line = { $step }. { $title }: { $result }
summary-right = ✓ { $answer }{ $tries ->
        [one] {""}
       *[other] {" "}(intento { $tries })
    }
summary-wrong = ✗ { $answer }
summary-done = ✓ hecho
summary-skipped = sin hacer
copy-summary = Copiar
retry = Repetir fallos
start-again = Empezar de nuevo
lesson-unknown = No hay ninguna lección “{ $name }”. Indica un archivo .toml o una de estas: { $names }.
lesson-too-large = El archivo de una lección puede ocupar 1 MB como máximo.
lesson-needs-table = Esta lección necesita la tabla “{ $file }”. Ábrela desde Datos.
lesson-needs-columns = Esta lección necesita la tabla “{ $file }”, con “{ $x }” como x y “{ $y }” como y. Ábrela desde Datos.
lesson-syntax = Esto no es TOML válido: { $cause }
lesson-misfit = Esto no encaja en una lección: { $cause }
lesson-missing = Aquí falta “{ $name }”.
lesson-unknown-part = No se puede resaltar “{ $name }”. Indica una opción o una de estas partes: { $names }.
lesson-unknown-number = Aquí no hay ningún número “{ $name }”. Los números son { $names }.
lesson-bad-change = En “{ $text }”, escribe cada cambio como nombre=valor, con espacios entre los cambios.
lesson-open-brace = Hay una llave que se abre y no se cierra.
lesson-not-in-step = Un paso no puede cambiar “{ $name }”.
lesson-wants-seconds = Esto debe ser un número de segundos de 0.5 a 3600.
lesson-wants-condition = Aquí va true, false o una condición entre comillas.
lesson-wants-steps = Una lección tiene de 1 a 200 tablas [[step]].
lesson-wants-options = Una pregunta tiene de 2 a 8 opciones, y al menos una necesita “right”.
lesson-wants-using = “using” nombra uno o dos de estos: { $names }.

## Kiosk

touch-to-start = Toca y pruébalo tú
kiosk-hint = Arrastra un punto oscuro y mira la curva. Luego lleva el primer control a la derecha y arrástralo otra vez.
still-there = ¿Sigues ahí?
still-here = Sí, continuar
countdown = El laboratorio empieza de nuevo en { $seconds ->
        [one] 1 segundo
       *[other] { $seconds } segundos
    }.

## Help

help = Ayuda
help-touch = Arrastra un punto para moverlo, tócalo para elegirlo o quitarlo, y toca un espacio vacío para añadir otro. Toca un gráfico para ir a ese valor. Los márgenes grises quedan más allá de los últimos puntos de entrenamiento.
help-keys =
    Tecla = Qué hace
    ← → = Flexibilidad, o paso de la lección
    ↑ ↓ = Penalización λ
    N, R = Otros datos, Reiniciar
    Ctrl+Z, Ctrl+Y = Deshacer, rehacer
    Espacio = Reproducir o pausar
    P, Mayús+P = Elegir el punto siguiente o anterior
    Flechas, Supr = Mover o quitar ese punto
    A = Añadir un punto
    AvPág, RePág = Paso siguiente o anterior
    Tab, Intro = Ir a un control, pulsarlo
    F, Esc, ? = Pantalla completa, cerrar, esta ayuda

## The command line

command-lab = Mira cómo ocurre el sobreajuste. Sin comando, abre el laboratorio.
command-report = Imprime los números de una vista
command-export = Guarda una vista como .svg, .png, .pdf, .gif, .csv, .py o .html
columns-without-data = Se indicaron columnas, una hoja o un formato, pero ningún archivo. Indícalo con --data.
not-a-link = “{ $text }” no es un comando ni un enlace. Los comandos son report y export, y un archivo va después de --data.
no-display = No se puede abrir una ventana: no hay pantalla o no hay un controlador gráfico que sirva. Los comandos “overfit-lab report” y “overfit-lab export” funcionan sin pantalla ni gráficos.
flag-link = Un enlace de Compartir, entre comillas
flag-json = Imprime un objeto JSON
flag-output = El archivo que se escribe; su extensión decide el formato
flag-view = La vista
flag-family = El tipo de modelo
flag-degree = El grado del polinomio (más de 12 solo en double-descent)
flag-freedom = Los grados de libertad de un spline
flag-neighbours = Cuántos de los puntos más cercanos se promedian
flag-leaves = El máximo de hojas de un árbol, o de cada árbol de un bosque
flag-trees = Los árboles de un bosque
flag-rounds = Las rondas de boosting
flag-lambda = La fuerza de la penalización
flag-penalty = El tipo de penalización
flag-points = Los puntos de entrenamiento generados
flag-noise = La desviación estándar del ruido
flag-curve = La curva real
flag-seed = Fija los datos, las particiones y el juego
flag-data = Un archivo de tabla, o co2, engel, nile, okun o sunspots
flag-x = La columna de x, por nombre o número
flag-y = La columna de y, por nombre o número
flag-sheet = La hoja de un libro, por nombre o número
flag-decimal = El separador decimal del archivo
flag-dates = El orden de las fechas del archivo
flag-nines = Qué son los códigos como −999
flag-split = Qué filas se reservan, al azar o las de mayor x
flag-rows = Cuántas filas de entrenamiento de una tabla usar
flag-holdout = La proporción de filas que no entra en el ajuste
flag-extend = Cuánto sigue el gráfico más allá de los datos, en anchos de los datos
flag-edits = Puntos editados a mano, tal como los escribe Compartir
flag-add = El conjunto al que un toque añade puntos
flag-chart = Frente a qué dibuja el error la vista Ajuste
flag-parts = Sesgo y varianza en barras, en líneas, o en líneas frente a λ
flag-scale = El eje del error
flag-error = Cómo se muestran los errores
flag-grid = Da a cada ajuste su propio gráfico
flag-constraint = Muestra los límites de ridge y lasso sobre dos pesos
flag-probe = Dónde se explica una predicción, de la izquierda de los datos a la derecha
flag-at = La posición de la animación (reajuste, pliegue, tamaño o época)
flag-speed = La velocidad de la animación
flag-folds = Los pliegues de la validación cruzada
flag-compare = Errores con su error estándar, el mapa y cada pliegue, o una partición frente a k pliegues
flag-open-test = Abre el conjunto de prueba
flag-pin = Hasta cuatro modelos con los que comparar, como degree:1,degree:12
flag-model = Lo que entrena el descenso de gradiente
flag-width = Las unidades ocultas de la red
flag-rate = La tasa de aprendizaje
flag-optimiser = El optimizador
flag-decay = El decaimiento de pesos
flag-dropout = La proporción de unidades ocultas que se apagan
flag-jitter = La desviación estándar del ruido añadido a las entradas
flag-stop-early = Para antes y recupera los mejores pesos
flag-patience = Las épocas o rondas que se espera un error de validación mejor
flag-more = Muestra Más opciones
flag-hide = Las partes que se ocultan
flag-figure = Exporta solo estos gráficos
flag-size = Los píxeles de una imagen, como 1200x800
flag-lesson = overfitting, models, interview o un archivo .toml; en un quiosco, el bucle de presentación
flag-step = El paso de la lección
flag-replies = Las respuestas de un estudiante, tal como las guarda la dirección de la página
flag-show-me = Activa la demostración del paso
flag-retry = Recorre solo las preguntas falladas
flag-earlier-replies = Las respuestas de las lecciones ya cerradas, tal como las guarda la dirección de la página
flag-game = Una partida en curso, tal como la guardan los enlaces
flag-looks = Los ajustes que ha juzgado el conjunto de prueba, como los guardan los enlaces
flag-answers = Añade las soluciones a una ficha
flag-theme = Los colores
flag-lang = El idioma
flag-text-size = Agranda el texto y los controles
flag-reduce-motion = Desactiva las animaciones
flag-embed = Recorta el laboratorio para la página de un curso
flag-kiosk = Funciona como quiosco
flag-idle = Los segundos sin actividad antes de la cuenta atrás de un quiosco
flag-screen = La diagonal de la pantalla de un quiosco, en pulgadas
flag-site = La dirección de la versión web, para los enlaces de Compartir

## Reading a table

table-empty = No hay filas de datos que leer.
table-unknown-format = Este archivo no es una tabla que se pueda leer. Guárdalo como CSV (UTF-8) o como libro xlsx, xls u ods.
table-is-steps = Esto es una lección, no una tabla. Cámbiale el nombre para que termine en .toml.
table-bad-workbook = Este archivo está dañado, o no es un libro xlsx, xls u ods. Guárdalo de nuevo como xlsx o CSV.
table-password = Este libro tiene contraseña. Guarda una copia sin ella.
table-too-large = El archivo es demasiado grande: el límite es de { $megabytes } MB (sin comprimir, si es un libro).
table-too-many-cells = Esta hoja abarca más de { $limit } celdas. Borra las celdas alejadas o guárdala como xlsx o CSV.
table-too-many-rows = La tabla es demasiado larga: el límite es de { $limit } filas.
table-too-many-columns = La línea { $line } tiene demasiadas columnas: el límite es { $limit }.
table-long-row = La línea { $line } es demasiado larga: una fila admite { $columns } columnas y unos { $kilobytes } kB. Busca ahí unas comillas sin cerrar.
table-open-quote = La línea { $line } abre unas comillas que no se cierran.
table-uneven-row = La línea { $line } tiene { $found ->
        [one] 1 celda
       *[other] { $found } celdas
    }, pero la tabla tiene { $expected ->
        [one] 1 columna
       *[other] { $expected } columnas
    }. Pon entre comillas los valores que contengan el separador y escribe NA donde falte uno.
table-no-sheet = No hay ninguna hoja “{ $name }”. Las hojas son { $sheets }.
table-no-column = No hay ninguna columna “{ $name }”. Las columnas son { $columns }.
table-two-columns = Hacen falta dos columnas de números, pero { $count ->
        [one] solo hay una
       *[other] no hay ninguna
    }. Las columnas son { $columns }.
table-one-column = Una columna no basta: “{ $value }”, en la línea { $line }, parece un solo número con coma decimal. Añade una columna para x. Si son dos columnas, pon nombre a ambas o elige el punto decimal (--decimal point).
table-few-rows = Hacen falta al menos dos filas con valores en “{ $x }” y en “{ $y }”, pero { $count ->
        [one] solo hay una
       *[other] no hay ninguna
    }.
table-same-x = Todas las x de la columna “{ $column }” son iguales, así que no hay curva que ajustar.
table-not-a-number = Línea { $line }, columna “{ $column }”: “{ $value }” no es un número.
table-not-a-date = Línea { $line }, columna “{ $column }”: “{ $value }” no es una fecha.
table-not-a-time = Línea { $line }, columna “{ $column }”: “{ $value }” no es una hora.
table-no-year = Línea { $line }: las fechas como “{ $value }” parecen días sin año. Añade el año.
table-huge-number = Línea { $line }, columna “{ $column }”: “{ $value }” es demasiado grande. Los valores deben estar entre −1e100 y 1e100.
table-ambiguous-number = Línea { $line }, columna “{ $column }”: “{ $value }” es ambiguo, porque su signo puede separar decimales o miles. Elige el separador decimal en la vista previa, o usa --decimal point o --decimal comma.
table-ambiguous-date = Línea { $line }, columna “{ $column }”: “{ $value }” es una fecha ambigua, porque puede empezar por el día o por el mes. Elige el orden en la vista previa, o usa --dates day-first o --dates month-first.
table-mixed-numbers = Línea { $line }, columna “{ $column }”: “{ $value }” no tiene el mismo separador decimal que “{ $other }”, en la línea { $other_line }. Usa el mismo en toda la columna.
table-mixed-dates = Línea { $line }, columna “{ $column }”: “{ $value }” no lleva el día y el mes en el mismo orden que “{ $other }”, en la línea { $other_line }. Usa el mismo orden en toda la columna.
table-against-decimal = Línea { $line }, columna “{ $column }”: “{ $value }” no es un número con el separador decimal elegido. Elige el otro (--decimal).
table-against-dates = Línea { $line }, columna “{ $column }”: “{ $value }” no es una fecha en el orden elegido. Elige el otro (--dates).
